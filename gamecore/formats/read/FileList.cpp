#include "gamecore/formats/read/FileList.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/image/ImageFile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sprout {
namespace {

QStringList picturesBelow(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next(); hasImageSuffix(path))
            paths.append(path);
        checkFrameCount(paths.size());
    }
    return paths;
}

QString nameOfFolder(const QString& folder)
{
    const QString name = QDir(QDir::cleanPath(QDir(folder).absolutePath())).dirName();
    return name.isEmpty() ? tr("sprite") : name;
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
    FileList list{.folder = pattern.path(), .name = fileName.first(found.capturedStart())};
    if (list.name.isEmpty())
        list.name = nameOfFolder(list.folder);
    for (const QString& name : pattern.dir().entryList(QDir::Files, QDir::Unsorted).filter(matcher))
        list.paths.append(pattern.dir().filePath(name));
    if (list.paths.isEmpty())
        fail(tr("no file matches the pattern"));
    return list;
}

FileList listSelection(const QStringList& paths)
{
    FileList list{.folder = QFileInfo(paths.first()).absolutePath()};
    for (const QString& path : paths) {
        const QFileInfo file(path);
        list.paths += file.isDir() ? picturesBelow(file.absoluteFilePath()) : QStringList{file.absoluteFilePath()};
        while (!file.absoluteFilePath().startsWith(list.folder + u'/') && !QDir(list.folder).isRoot() &&
               list.folder.contains(u'/'))
            list.folder = QFileInfo(list.folder).path();
    }
    list.paths.removeDuplicates();

    std::vector<Frame> named;
    for (const QString& path : list.paths)
        named.push_back({.name = stemOf(path)});
    const std::vector<Sequence> sequences = findSequences(named);
    list.name = sequences.size() == 1 && !sequences[0].name.isEmpty() ? sequences[0].name : nameOfFolder(list.folder);
    return list;
}

} // namespace

std::optional<FileList> listPictures(const QStringList& paths)
{
    if (paths.size() > 1)
        return listSelection(paths);
    const QFileInfo file(paths.value(0));
    if (!file.exists())
        return matchPattern(file);
    if (!file.isDir())
        return std::nullopt;
    FileList list{picturesBelow(paths[0]), paths[0], nameOfFolder(paths[0])};
    if (list.paths.isEmpty())
        fail(tr("has no pictures in or below it"));
    return list;
}

} // namespace sprout
