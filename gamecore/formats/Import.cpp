#include "gamecore/formats/Import.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/SideFile.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/read/FileKind.h"
#include "gamecore/formats/read/FileList.h"
#include "gamecore/formats/read/Movie.h"
#include "gamecore/formats/read/Readers.h"

#include <QImageReader>

namespace sprout {
namespace {

void readSingleFile(AtlasBuilder& builder, const QString& path)
{
    switch (kindOf(path)) {
    case FileKind::Picture: return readPicture(builder, path);
    case FileKind::Aseprite: return readAseprite(builder, path);
    case FileKind::Json: return readJsonAtlas(builder, path);
    case FileKind::GdxAtlas: return readGdxAtlas(builder, path);
    case FileKind::Cocos: return readCocosAtlas(builder, path);
    case FileKind::Godot: return readGodotFrames(builder, path);
    case FileKind::Xml:
        readXmlAtlas(builder, path);
        // The format has no way to name further sheets.
        for (const QString& sheet : furtherSheets(path))
            *attempt(sheet, [&] { readXmlAtlas(builder, sheet); });
    }
}

void addTagsFromNames(AtlasBuilder& builder, const QString& spriteName)
{
    for (Sequence& sequence : findSequences(builder.atlas.frames))
        builder.addTag({sequence.name.isEmpty() ? spriteName : sequence.name, std::move(sequence.frames)});
}

Import readSource(const Source& source, Progress* progress)
{
    const QString path = source.paths.value(0);
    if (path.isEmpty())
        fail(tr("no file was named"));
    AtlasBuilder builder(source, progress);
    const std::optional<FileList> list = listPictures(source.paths);
    const QString name = list ? list->name : stemOf(path);
    if (list)
        readPictureList(builder, list->paths, list->folder);
    else
        readSingleFile(builder, path);
    if (builder.atlas.frames.empty())
        fail(tr("has no frames"));
    if (builder.atlas.tags.empty())
        addTagsFromNames(builder, name);

    const auto atlas = std::make_shared<Atlas>(std::move(builder.atlas));
    Import import{.sprite = {.id = Id::fromName(name), .name = name, .source = source, .atlas = atlas}};
    import.sprite.scale = atlas->scale;
    addClipsOfTags(import.sprite);
    applySideFile(import, *atlas);
    import.sprite.atlas = atlas;
    for (Problem& problem : atlas->problems) {
        if (problem.file.isEmpty())
            problem.file = path;
        problem.sprite = import.sprite.id;
    }
    return import;
}

} // namespace

Result<Import> importSprite(const Source& source, Progress* progress)
{
    return attempt(source.paths.value(0), [&] {
        try {
            return readSource(source, progress);
        } catch (const std::bad_alloc&) {
            fail(tr("there is not enough memory to read it"));
        }
    });
}

Result<QImage> loadImage(const QString& path, Progress* progress)
{
    return attempt(path, [&] { return readImage(path, progress); });
}

bool isPlainImage(const QString& path)
{
    const Result<bool> isPlain =
        attempt(path, [&] { return kindOf(path) == FileKind::Picture && !isAnimated(readImageBytes(path)); });
    return isPlain && *isPlain;
}

QStringList importPatterns()
{
    QStringList patterns{"*.aseprite",  "*.ase",   "*.json", "*.xml",  "*.atlas",
                         "*.atlas.txt", "*.plist", "*.tres", "*.tscn", "*.apng"};
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (const QString pattern = "*." + QString::fromLatin1(format); hasImageSuffix(pattern))
            patterns.append(pattern);
    }
    return patterns;
}

} // namespace sprout
