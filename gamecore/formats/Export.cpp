#include "gamecore/formats/Export.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/write/Exporters.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Reel.h"

#include <QDir>

namespace sprout {
namespace {

/// Frames that the source has lost become blank ones, so that their steps keep their places.
Sprite withoutMissingFrames(Sprite sprite, Problems& problems)
{
    auto atlas = std::make_shared<Atlas>(*sprite.atlas);
    if (std::ranges::all_of(atlas->frames, &Frame::missing))
        throw Problem{.cause = tr("the art could not be read"), .file = sprite.source.paths.value(0)};
    for (int i = 0; i < std::ssize(atlas->frames); ++i) {
        Frame& frame = atlas->frames[std::size_t(i)];
        frame.size = frame.size.expandedTo({1, 1});
        if (std::exchange(frame.missing, false))
            problems.push_back({.severity = Severity::Warning,
                                .cause = tr("is missing from the source, so it is exported blank"),
                                .place = tr("frame %1").arg(frame.name),
                                .sprite = sprite.id,
                                .frame = i});
    }
    sprite.atlas = atlas;
    return sprite;
}

bool isInSourceFolder(const QString& folder, const Source& source)
{
    const QString target = QFileInfo(folder).canonicalFilePath() + u'/';
    return std::ranges::any_of(source.paths, [&](const QString& path) {
        return QFileInfo(path).isDir() && target.startsWith(QFileInfo(path).canonicalFilePath() + u'/');
    });
}

} // namespace

const std::vector<ExportFormatInfo>& exportFormats()
{
    using enum ExportFormat;
    static const std::vector<ExportFormatInfo> formats{
        {Png, "png", tr("PNG frames"), tr("One untrimmed PNG for each frame."), false, ".png"},
        {Gif, "gif", tr("Animated GIF"), tr("One GIF for each clip."), false, ".gif"},
        {AsepriteJson, "aseprite-json", tr("Aseprite JSON"),
         tr("A sheet with tags and times, for Phaser and Aseprite importers."), true, ".json"},
        {TexturePacker, "texturepacker", tr("TexturePacker JSON"),
         tr("A sheet with animations and anchors, for Pixi and Phaser."), true, ".json"},
        {Sparrow, "sparrow", tr("Sparrow XML"), tr("A sheet for Starling, HaxeFlixel and Phaser."), true, ".xml"},
        {LibGdx, "libgdx", tr("libGDX atlas"), tr("A sheet for libGDX's TextureAtlas."), true, ".atlas"},
        {Godot, "godot", tr("Godot 4 SpriteFrames"), tr("A sheet and a resource for AnimatedSprite2D."), true, ".tres"},
    };
    return formats;
}

std::optional<ExportFormat> exportFormatOf(QStringView key)
{
    const auto found = std::ranges::find_if(
        exportFormats(), [&](const ExportFormatInfo& info) { return key == QLatin1String(info.key); });
    return found == exportFormats().end() ? std::nullopt : std::optional(found->format);
}

Result<Export> exportSprite(const Sprite& sprite, const std::vector<Shake>& shakes, const ExportOptions& options,
                            Progress* progress)
{
    return attempt(sprite.name, [&] {
        if (options.folder.isEmpty())
            fail(tr("no folder was named for the export"));
        Problems problems;
        const Sprite whole = withoutMissingFrames(sprite, problems);
        // With a picture's ending left in it, the side file would not be found again.
        ExportJob job{whole,
                      shakes,
                      options,
                      progress,
                      safeFileName(stemOf(safeFileName(sprite.name) + ".png")),
                      {},
                      {.problems = problems}};
        if (options.format == ExportFormat::Png)
            addFrameFiles(job);
        else if (options.format == ExportFormat::Gif)
            addGifFiles(job);
        else
            addSheetFiles(job);
        writeOutput(options.folder, job.files, sprite.atlas->files + sprite.source.paths + options.keptFiles, progress);

        for (const OutputFile& file : job.files)
            job.result.files.append(file.name);
        if (isInSourceFolder(options.folder, sprite.source))
            job.result.problems.push_back(
                {.severity = Severity::Warning,
                 .cause = tr("is inside the sprite's own folder, so what was exported will be read as more frames"),
                 .file = options.folder,
                 .sprite = sprite.id});
        return std::move(job.result);
    });
}

Result<QStringList> exportClip(const Sprite& sprite, const Clip& clip, const QString& path, double scale,
                               Progress* progress)
{
    return attempt(path, [&] {
        const Reel reel(sprite, clip, scale);
        if (!path.endsWith(u".gif", Qt::CaseInsensitive))
            return writeNumberedPngs(path, int(reel.steps().size()), std::bind_front(&Reel::pictureAt, &reel),
                                     sprite.atlas->files, progress);
        const QFileInfo target(path);
        writeOutput(target.path(), {{target.fileName(), reel.toGif(progress).bytes}}, sprite.atlas->files, progress);
        return QStringList{path};
    });
}

} // namespace sprout
