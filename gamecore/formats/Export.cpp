#include "gamecore/formats/Export.h"

#include "gamecore/base/Assign.h"
#include "gamecore/base/FileBatch.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/write/ClipFilm.h"
#include "gamecore/formats/write/Exporters.h"
#include "gamecore/formats/write/Output.h"
#include "gamecore/formats/write/Sheets.h"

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
        if (assignIfChanged(frame.missing, false))
            problems.push_back({.severity = Severity::Warning,
                                .cause = tr("is missing from the source, so it is exported blank"),
                                .place = tr("frame %1").arg(frame.name),
                                .sprite = sprite.id,
                                .frame = i});
    }
    sprite.atlas = atlas;
    return sprite;
}

/// The export states the steps' times, so to whoever opens it those are the source's own, and follow its edits.
void moveTimesToFrames(Sprite& sprite)
{
    auto atlas = std::make_shared<Atlas>(*sprite.atlas);
    const std::vector<FrameUse> uses = firstUsesOf(sprite);
    for (std::size_t frame = 0; frame < uses.size(); ++frame)
        atlas->frames[frame].duration = uses[frame].duration;
    sprite.atlas = atlas;
}

} // namespace

const std::vector<ExportFormatInfo>& exportFormats()
{
    using enum ExportFormat;
    static const std::vector<ExportFormatInfo> formats{
        {Png, "png", tr("PNG frames"), tr("One untrimmed PNG for each frame."), ".png"},
        {Gif, "gif", tr("Animated GIF"), tr("One GIF for each clip."), ".gif", false, false, true},
        {AsepriteJson, "aseprite-json", tr("Aseprite JSON"),
         tr("A sheet with tags and times, for Phaser and Aseprite importers."), ".json", true, true, true,
         ClipListing::AsAuthored},
        {TexturePacker, "texturepacker", tr("TexturePacker JSON"),
         tr("A sheet with animations and anchors, for Pixi and Phaser."), ".json", true, true, true,
         ClipListing::PlayedOut},
        {Sparrow, "sparrow", tr("Sparrow XML"), tr("A sheet for Starling, HaxeFlixel and Phaser."), ".xml", true, true},
        {LibGdx, "libgdx", tr("libGDX atlas"), tr("A sheet for libGDX's TextureAtlas."), ".atlas", true},
        {Godot, "godot", tr("Godot 4 scene"),
         tr("A scene that plays the clips with their boxes, events, hit-stop and shake, and a SpriteFrames."), ".tres",
         true, false, true, ClipListing::PlayedOut, true},
        {Web, "web", tr("Phaser and Pixi player"),
         tr("An ES module that plays the clips with their boxes, events, hit-stop and shake."), ".js", true, false,
         false, ClipListing::None, true, true},
        {Love, "love", tr("LÖVE player"),
         tr("A Lua module that plays the clips with their boxes, events, hit-stop and shake."), ".lua", true, false,
         false, ClipListing::None, true, true},
    };
    return formats;
}

const ExportFormatInfo& infoOf(ExportFormat format)
{
    return exportFormats()[std::size_t(format)];
}

std::optional<ExportFormat> exportFormatOf(QStringView key)
{
    const auto found = std::ranges::find_if(
        exportFormats(), [&](const ExportFormatInfo& info) { return key == QLatin1String(info.key); });
    return found == exportFormats().end() ? std::nullopt : std::optional(found->format);
}

Result<Export> prepareExport(const Sprite& sprite, const Content& content, const ExportOptions& options,
                             Progress* progress)
{
    return attempt(sprite.name, [&] {
        if (options.folder.isEmpty())
            fail(tr("no folder was named for the export"));
        Problems problems;
        Sprite whole = withoutMissingFrames(sprite, problems);
        if (infoOf(options.format).clips != ClipListing::None)
            moveTimesToFrames(whole);
        const ExportFolder folder(sprite, options);
        ExportJob job{whole, content, options, folder, progress, {.folder = options.folder, .problems = problems}};
        if (options.format == ExportFormat::Png)
            addFrameFiles(job);
        else if (options.format == ExportFormat::Gif)
            addGifFiles(job);
        else
            addSheetFiles(job);
        folder.place(job.result, sprite.atlas->files + sprite.source.paths + options.keptFiles);
        return std::move(job.result);
    });
}

Result<> writeExport(const Export& prepared, Replace replace, Progress* progress)
{
    return attempt(prepared.folder, [&] {
        if (replace == Replace::OwnFiles && !prepared.inTheWay.isEmpty())
            fail(tr("holds files that are not from an earlier export of this sprite in this format, or that have been "
                    "changed since: %1")
                     .arg(prepared.inTheWay.join(u", ")));
        FileBatch batch;
        for (const QString& name : prepared.leftOver)
            batch.remove(QDir(prepared.folder).filePath(name));
        parallelFor(prepared.files.size(), [&](std::size_t i) {
            if (progress)
                progress->report(double(i), double(prepared.files.size()));
            const auto& [name, bytes] = prepared.files[i];
            if (const QString path = QDir(prepared.folder).filePath(name); !holds(path, bytes))
                batch.write(path, bytes);
        });
        batch.commit();
    });
}

Result<QStringList> exportClip(const Sprite& sprite, const Clip& clip, const QString& path, double scale,
                               Progress* progress)
{
    return attempt(path, [&] {
        const ClipFilm film(sprite, clip, scale);
        if (!path.endsWith(u".gif", Qt::CaseInsensitive))
            return writeNumberedPngs(path, int(film.steps().size()), std::bind_front(&ClipFilm::pictureAt, &film),
                                     sprite.atlas->files, progress);
        spareSources({path}, sprite.atlas->files);
        writeFile(path, film.toGif(progress).bytes).orThrow();
        return QStringList{path};
    });
}

} // namespace sprout
