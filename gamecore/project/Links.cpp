#include "gamecore/project/Links.h"

#include "gamecore/base/Files.h"

#include <QDir>

namespace sprout {
namespace {

/// With a slash at its end.
QString commonFolderOf(const QStringList& paths)
{
    QString folder = paths.value(0);
    for (const QString& path : paths)
        folder.truncate(std::ranges::mismatch(folder, path).in1 - folder.begin());
    return folder.left(folder.lastIndexOf(u'/') + 1);
}

QByteArray bytesOfLinkedFile(const QString& path)
{
    return *readFile(path, limits::decodedBytes);
}

/// Whether each of the `copies` is the same as its original, or is not there.
bool noneDiffers(const QStringList& originals, const QStringList& copies)
{
    return std::ranges::equal(originals, copies, [](const QString& original, const QString& copy) {
        const Result<bool> isSame = attempt(
            copy, [&] { return !QFileInfo::exists(copy) || bytesOfLinkedFile(original) == bytesOfLinkedFile(copy); });
        return isSame && *isSame;
    });
}

} // namespace

Links Links::movedTo(const QString& folder) const
{
    const qsizetype prefix = commonFolderOf(paths + files).size();
    Links moved = *this;
    for (QStringList* list : {&moved.paths, &moved.files}) {
        for (QString& path : *list)
            path = QDir::cleanPath(folder + u'/' + path.mid(prefix));
    }
    return moved;
}

bool hasBuiltInArt(const Sprite& sprite)
{
    return sprite.source.paths.value(0).startsWith(u':');
}

Links linksOf(const Sprite& sprite)
{
    return {sprite.source.paths, sprite.atlas->files};
}

Links linksOf(const Sound& sound)
{
    return {{sound.path}, {sound.path}};
}

void setPaths(Sprite& sprite, const QStringList& paths)
{
    sprite.source.paths = paths;
}

void setPaths(Sound& sound, const QStringList& paths)
{
    sound.path = paths.value(0);
}

Result<Links> copyLinkedFiles(const Links& links, const QString& folder)
{
    return attempt(folder, [&] {
        Links copy = links.movedTo(folder);
        for (int number = 2; !noneDiffers(links.files, copy.files); ++number)
            copy = links.movedTo(folder + u'-' + QString::number(number));
        for (qsizetype i = 0; i < copy.files.size(); ++i) {
            if (!QFileInfo::exists(copy.files[i]) && !QFileInfo(links.files[i]).isDir())
                *writeFile(copy.files[i], bytesOfLinkedFile(links.files[i]));
        }
        return copy;
    });
}

bool isUnchangedCopy(const QStringList& paths, const Links& original)
{
    const QString tail = original.movedTo({}).paths.value(0);
    if (!paths.value(0).endsWith(tail))
        return false;
    const Links copy = original.movedTo(paths.value(0).chopped(tail.size()));
    return copy.paths == paths && noneDiffers(original.files, copy.files);
}

QString copyFolderFor(const QString& projectFolder, const Sprite& sprite)
{
    return projectFolder + "/art/" + sprite.id.toString();
}

QString copyFolderFor(const QString& projectFolder, const Sound& sound)
{
    return projectFolder + "/sounds/" + sound.id.toString();
}

} // namespace sprout
