#include "gamecore/formats/read/FileList.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/sidefile/ExportRecord.h"
#include "gamecore/formats/slicing/NameHints.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sprout {
namespace {

bool isDocument(const QString& path)
{
    // The last are listed so that a pack of nothing else is refused by their name.
    static const QStringList patterns = documentPatterns() + QStringList{"*.sff", "*.piskel"};
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        return path.endsWith(QStringView(pattern).sliced(1), Qt::CaseInsensitive);
    });
}

bool isArtFile(const QString& path)
{
    return isDocument(path) || hasImageSuffix(path);
}

/// The sheet of an Adobe Animate texture atlas holds loose limbs, not frames.
bool isAnimateSheet(const ListedPicture& picture)
{
    const QFileInfo file(picture.path);
    return file.fileName().startsWith(u"spritemap") && file.dir().exists("Animation.json");
}

QStringList artBelow(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next(); isArtFile(path))
            paths.append(path);
        checkFrameCount(paths.size());
    }
    return ownPictures(folder, paths);
}

QString nameOfFolder(const QString& folder)
{
    const QString name = QDir(QDir::cleanPath(QDir(folder).absolutePath())).dirName();
    return name.isEmpty() ? tr("sprite") : name;
}

/// The nearest folder that holds all the paths.
QString commonFolder(const QStringList& paths)
{
    QString folder = QFileInfo(paths.value(0)).absolutePath();
    for (const QString& path : paths) {
        while (!QFileInfo(path).absoluteFilePath().startsWith(folder + u'/') && !QDir(folder).isRoot() &&
               folder.contains(u'/'))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

QString pathFrom(const QString& folder, const QString& path)
{
    // relativeFilePath() gives back a relative path as it is.
    return QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
}

QString nameFrom(const QString& folder, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix();
    return pathFrom(folder, path).chopped(suffix.isEmpty() ? 0 : suffix.size() + 1);
}

QString folderOfPart(const QString& root, const QString& part)
{
    return QDir(root).absoluteFilePath(part.first(part.lastIndexOf(u'/') + 1));
}

/// Names the pictures from `folder`, or else from the nearest one that holds them all.
FileList withFiles(FileList list, QStringList paths, QString folder = {})
{
    list.documents.clear();
    std::ranges::copy_if(paths, std::back_inserter(list.documents), isDocument);
    std::ranges::sort(list.documents, isNaturallyBefore);
    paths.removeIf(isDocument);
    if (folder.isEmpty())
        folder = commonFolder(paths);
    list.pictures = listOf(paths, [&](const QString& path) { return ListedPicture{path, nameFrom(folder, path)}; });
    std::ranges::sort(list.pictures, [](const ListedPicture& a, const ListedPicture& b) {
        return a.name == b.name ? a.path < b.path : isNaturallyBefore(a.name, b.name);
    });
    return list;
}

std::optional<FileList> matchPattern(const QFileInfo& pattern)
{
    static const QRegularExpression number("[ _.-]*%[0-9]*d");
    const QString fileName = pattern.fileName();
    const QRegularExpressionMatch found = number.match(fileName);
    if (!found.hasMatch())
        return std::nullopt;
    const QString before = fileName.first(fileName.indexOf(u'%', found.capturedStart()));
    const QRegularExpression matcher(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(before) + "[0-9]+" +
                                            QRegularExpression::escape(fileName.sliced(found.capturedEnd()))));
    FileList list{.root = pattern.path(), .name = fileName.first(found.capturedStart())};
    if (list.name.isEmpty())
        list.name = nameOfFolder(list.root);
    QStringList paths;
    for (const QString& name : pattern.dir().entryList(QDir::Files, QDir::Unsorted).filter(matcher))
        paths.append(pattern.dir().filePath(name));
    if (paths.isEmpty())
        fail(tr("no file matches the pattern"));
    return withFiles(list, paths, list.root);
}

FileList listSelection(const QStringList& chosen)
{
    QStringList paths;
    for (const QString& path : chosen) {
        const QFileInfo file(path);
        if (file.isFile() && isDocument(path))
            throw Problem{.cause = tr("has frames of its own, so it cannot be one of several pictures"), .file = path};
        paths += file.isDir() ? artBelow(file.absoluteFilePath()) : QStringList{file.absoluteFilePath()};
    }
    paths.removeDuplicates();
    const QString folder = commonFolder(chosen);
    FileList list = withFiles({.root = folder}, paths, folder);

    const auto named = listOf(list.pictures, [](const ListedPicture& picture) { return Frame{stemOf(picture.path)}; });
    const std::vector<Sequence> sequences = findSequences(named);
    list.name = sequences.size() == 1 && !sequences[0].name.isEmpty() ? sequences[0].name : nameOfFolder(folder);
    return list;
}

FileList listZip(const QString& path, Progress* progress)
{
    const auto zip = std::make_shared<const MountedZip>(path, isArtFile, progress);
    const QString top = commonFolder(zip->files());
    QStringList art = zip->files();
    art.removeIf([&](const QString& file) { return isPreview(withoutImageSuffix(pathFrom(top, file))); });
    return withFiles({.root = zip->root(), .name = stemOf(path), .zip = zip}, art.isEmpty() ? zip->files() : art);
}

} // namespace

QString FileList::pathInPack(const QString& path) const
{
    return pathFrom(root, path);
}

FileList FileList::partOf(const QString& part) const
{
    if (part.isEmpty())
        return *this;
    QStringList paths = documents + textsOf(pictures, &ListedPicture::path);
    paths.removeIf([&](const QString& path) { return !pathInPack(path).startsWith(part); });
    if (paths.isEmpty())
        fail(tr("has no art whose path starts with \"%1\"").arg(part));
    FileList list = withFiles(*this, paths, folderOfPart(root, part));
    if (const QString own = nameOfPart(part); !own.isEmpty())
        list.name = own;
    return list;
}

QString FileList::nameInPart(const ListedPicture& picture, const QString& part) const
{
    return part.isEmpty() ? picture.name : nameFrom(folderOfPart(root, part), picture.path);
}

Problem FileList::reworded(Problem problem) const
{
    if (!zip)
        return problem;
    if (const QString damage = zip->damageTo(problem.file); !damage.isEmpty())
        problem.cause = damage;
    problem.file.replace(zip->root(), zip->path());
    return problem;
}

std::optional<FileList> listFiles(const QStringList& paths, Progress* progress, const QStringList& named)
{
    if (paths.size() > 1)
        return listSelection(paths);
    const QString path = paths.value(0);
    const QFileInfo file(path);
    if (!file.exists())
        return matchPattern(file);
    if (!file.isDir() && !isZip(path))
        return std::nullopt;
    FileList list = file.isDir() ? withFiles({.root = path, .name = nameOfFolder(path)}, artBelow(path), path)
                                 : listZip(path, progress);
    std::erase_if(list.pictures,
                  [&](const ListedPicture& each) { return isAnimateSheet(each) && !named.contains(each.name); });
    if (list.pictures.empty() && list.documents.isEmpty())
        fail(tr("has no pictures in or below it"));
    return list;
}

bool namesKindOfFiles(const QString& name)
{
    static const QRegularExpression words(
        R"(^(?:[\W_\d]|x(?=\d)|png|gif|sprite|spr|sheet|strip|sequence|animation|frame|image|individual|separated?|art|asset|no|with|outline|shadow|s)*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(words);
}

QString nameOfPart(const QString& part)
{
    static const QRegularExpression lastSeparators("[ _.-]+$");
    const QStringList steps = withoutImageSuffix(part).split(u'/');
    // A whole file is named after itself, be it "shadow" or "2".
    const auto named =
        hasImageSuffix(part) ? steps.rbegin() : std::find_if_not(steps.rbegin(), steps.rend(), namesKindOfFiles);
    return named == steps.rend() ? QString() : withoutHints(*named).remove(lastSeparators);
}

bool isPreview(const QString& name)
{
    static const QRegularExpression words(
        R"(preview|thumbnail|screenshot|mock-?up|showcase|coupon|patreon|licen[cs]e|readme|(^|/)(cover|sample|banner|promo|example)s?[ _\d-]*($|/))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

const QStringList& documentPatterns()
{
    static const QStringList patterns{"*.aseprite",  "*.ase",   "*.json", "*.xml", "*.atlas",
                                      "*.atlas.txt", "*.plist", "*.tres", "*.tscn"};
    return patterns;
}

} // namespace sprout
