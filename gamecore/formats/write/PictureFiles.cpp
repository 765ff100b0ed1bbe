#include "gamecore/base/Tr.h"
#include "gamecore/formats/Names.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/sidefile/SideFile.h"
#include "gamecore/formats/write/ClipFilm.h"
#include "gamecore/formats/write/Exporters.h"
#include "gamecore/formats/write/Naming.h"

namespace sprout {
namespace {

/// The sprite that a clip's GIF is: one clip, played out, on the GIF's canvas.
Sprite spriteOfGif(const Sprite& sprite, const Clip& clip, const ClipFilm& film, const ClipFilm::Gif& gif)
{
    auto atlas = std::make_shared<Atlas>();
    Clip played{.id = clip.id, .name = clip.name, .repeat = clip.repeat == 0 ? 0 : 1};
    for (const Step* shown : film.steps()) {
        Step step = *shown;
        const Vector2 corner = Box::of(QRect(film.cornerOf(step), QSize())).topLeft();
        step.id = int(played.steps.size());
        step.frame = gif.frames[played.steps.size()];
        step.pivot += corner;
        for (Box& box : step.hurtBoxes)
            box = box.translated(corner);
        for (HitBox& hit : step.hitBoxes)
            hit.box = hit.box.translated(corner);
        if (step.frame == std::ssize(atlas->frames))
            atlas->frames.push_back(
                {.name = QString::number(step.frame), .size = film.size(), .duration = step.duration});
        played.steps.push_back(std::move(step));
    }
    return {.name = sprite.name,
            .atlas = atlas,
            .scale = sprite.scale,
            .drawnFacingLeft = sprite.drawnFacingLeft,
            .secondPalette = sprite.secondPalette,
            .clips = {played}};
}

} // namespace

void addFrameFiles(ExportJob& job)
{
    const std::vector<Frame>& frames = job.sprite.atlas->frames;
    std::int64_t area = 0;
    for (const Frame& frame : frames)
        checkPixelCount(area += areaOf(frame.size));
    const ExportLayout layout{ExportFormat::Png,
                              exportedFrameNames(job.sprite, ExportFormat::Png, job.result.problems)};
    std::vector<OutputFile>& files = job.result.files;
    for (const QString& name : layout.frameNames)
        job.result.frameFiles.append(files.emplace_back(OutputFile{name + ".png"}).name);
    parallelFor(frames.size(), [&](std::size_t i) {
        if (job.progress)
            job.progress->report(double(i), double(frames.size()));
        QImage canvas = clearImage(frames[i].size);
        paste(canvas, frames[i].pixels, frames[i].offset);
        files[i].bytes = encodePng(canvas);
    });
    files.push_back(
        job.folder.sideFile(job.folder.stem(), sideFileJson(job.sprite, job.content.shakes, layout), files));
}

void addGifFiles(ExportJob& job)
{
    const std::vector<Clip>& clips = job.sprite.clips;
    UniqueNames names(Qt::CaseInsensitive);
    std::vector<std::pair<const Clip*, QString>> jobs;
    for (const Clip& clip : clips) {
        if (!clip.steps.empty())
            jobs.emplace_back(
                &clip,
                names.take(clips.size() == 1 ? job.folder.stem() : safeFileName(job.folder.stem() + u'_' + clip.name)));
    }
    if (jobs.empty())
        fail(tr("has no clip to make a GIF of"));
    std::vector<OutputFile>& files = job.result.files;
    files.resize(2 * jobs.size());
    parallelFor(jobs.size(), [&](std::size_t i) {
        if (job.progress)
            job.progress->report(double(i), double(jobs.size()));
        const auto& [clip, name] = jobs[i];
        const ClipFilm film(job.sprite, *clip, 1);
        const ClipFilm::Gif gif = film.toGif(jobs.size() == 1 ? job.progress : nullptr);
        const Sprite shown = spriteOfGif(job.sprite, *clip, film, gif);
        ExportLayout layout{ExportFormat::Gif};
        // A GIF of one frame is read as a still picture, whose frame is named after the file.
        for (const Frame& frame : shown.atlas->frames)
            layout.frameNames.append(shown.atlas->frames.size() == 1 ? stemOf(name + ".gif") : frame.name);
        files[2 * i] = {name + ".gif", gif.bytes};
        files[2 * i + 1] = job.folder.sideFile(job.folder.companionStem(name),
                                               sideFileJson(shown, job.content.shakes, layout), {&files[2 * i], 1});
    });
}

} // namespace sprout
