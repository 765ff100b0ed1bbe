#include "gamecore/project/Links.h"

#include "gamecore/audio/SoundFile.h"
#include "gamecore/formats/Import.h"
#include "gamecore/repaint/Rematch.h"

#include <QFileInfo>

namespace sprout {

bool hasBuiltInArt(const Sprite& sprite)
{
    return sprite.source.paths.value(0).startsWith(u':');
}

QStringList pathsOf(const Sprite& sprite)
{
    return sprite.source.paths;
}

QStringList pathsOf(const Sound& sound)
{
    return {sound.path};
}

void setPaths(Sprite& sprite, const QStringList& paths)
{
    sprite.source.paths = paths;
}

void setPaths(Sound& sound, const QStringList& paths)
{
    sound.path = paths.value(0);
}

SourceFilesPtr filesOf(const Sprite& sprite)
{
    return sprite.atlas->read;
}

SourceFilesPtr filesOf(const Sound& sound)
{
    return sound.read;
}

Result<Sprite> readFrom(const Sprite& sprite, const QStringList& paths)
{
    Source source = sprite.source;
    source.paths = paths;
    return attempt({}, [&] { return rematch(sprite, importSprite(source)->sprite.atlas); });
}

Result<Sound> readFrom(const Sound& sound, const QStringList& paths)
{
    return attempt(paths.value(0), [&] {
        Sound read = sound;
        read.samples = std::make_shared<const Samples>(*readSoundFile(paths.value(0)));
        read.read = readSourceFiles(paths, paths);
        read.problems.clear();
        return read;
    });
}

bool isPresent(const QString& linkedPath)
{
    const QFileInfo file(linkedPath);
    return file.exists() || (file.fileName().contains(u'%') && QFileInfo::exists(file.path()));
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
