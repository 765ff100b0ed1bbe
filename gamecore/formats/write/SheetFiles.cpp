#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/play/PlayerFiles.h"
#include "gamecore/formats/write/ClipFilm.h"
#include "gamecore/formats/write/Exporters.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Sheets.h"

#include <QFileInfo>
#include <ranges>

namespace sprout {
namespace {

bool hasPivots(const Sprite& sprite)
{
    const auto isPlaced = [&](const Step& step) { return step.pivot != sprite.frameOf(step).pivotOrDefault(); };
    return std::ranges::any_of(sprite.atlas->frames, [](const Frame& frame) { return frame.pivot.has_value(); }) ||
           std::ranges::any_of(sprite.clips,
                               [&](const Clip& clip) { return std::ranges::any_of(clip.steps, isPlaced); });
}

/// Returns the clips that lie on more than one page.
std::vector<const Clip*> sortByPage(Sheets& sheets)
{
    sheets.framesOnPage.resize(sheets.pageSizes.size());
    sheets.clipsOnPage.resize(sheets.pageSizes.size());
    for (int frame = 0; frame < std::ssize(sheets.layout.placements); ++frame)
        sheets.framesOnPage[std::size_t(sheets.placement(frame).page)].push_back(frame);
    std::vector<const Clip*> split;
    for (std::size_t i = 0; i < sheets.sprite.clips.size(); ++i) {
        const Clip& clip = sheets.sprite.clips[i];
        if (clip.steps.empty())
            continue;
        const int page = sheets.placement(clip.steps[0].frame).page;
        if (std::ranges::all_of(clip.steps,
                                [&](const Step& step) { return sheets.placement(step.frame).page == page; }))
            sheets.clipsOnPage[std::size_t(page)].push_back(i);
        else
            split.push_back(&clip);
    }
    return split;
}

QByteArray dataFileOf(const Sheets& sheets, int page)
{
    switch (sheets.layout.format) {
    case ExportFormat::AsepriteJson: return asepriteJson(sheets, page);
    case ExportFormat::TexturePacker: return texturePackerJson(sheets, page);
    case ExportFormat::Sparrow: return sparrowXml(sheets, page);
    case ExportFormat::LibGdx: return gdxAtlas(sheets);
    default: return godotSpriteFrames(sheets);
    }
}

} // namespace

std::vector<FrameUse> firstUsesOf(const Sprite& sprite)
{
    std::vector<FrameUse> uses;
    for (const Frame& frame : sprite.atlas->frames)
        uses.push_back({int(uses.size()), frame.duration, frame.pivotOrDefault()});
    for (const Clip& clip : sprite.clips | std::views::reverse) {
        for (const Step& step : clip.steps | std::views::reverse)
            uses[std::size_t(step.frame)] = FrameUse::of(step);
    }
    return uses;
}

std::vector<const Step*> stepsAsListed(const Clip& clip, ExportFormat format)
{
    const bool isPlayedOut = infoOf(format).clips == ClipListing::PlayedOut;
    auto steps = isPlayedOut ? stepsAsPlayed(clip) : listOf(clip.steps, [](const Step& step) { return &step; });
    if (format == ExportFormat::Godot)
        std::erase_if(steps, [](const Step* step) { return step->duration == Duration(); });
    return steps;
}

void addSheetFiles(ExportJob& job)
{
    const ExportFormat format = job.options.format;
    const Packing packing = *pack(job.sprite.atlas->frames, job.sprite.clips, job.options.packing, job.progress);
    ExportLayout layout{.format = format,
                        .frameNames = exportedFrameNames(job.sprite, format, job.result.problems),
                        .placements = packing.placements};
    Sheets sheets{.sprite = job.sprite,
                  .layout = layout,
                  .clipNames = exportedClipNames(job.sprite),
                  .firstUses = firstUsesOf(job.sprite),
                  .hasPivots = hasPivots(job.sprite)};
    const ExportFormatInfo& info = infoOf(format);
    const QString companions = job.folder.companionStem(job.folder.stem());
    for (const QImage& page : packing.pages) {
        const QString number =
            layout.pageFiles.isEmpty() ? QString() : u'_' + QString::number(layout.pageFiles.size() + 1);
        layout.pageFiles.append(companions + number + ".png");
        if ((number.isEmpty() || info.hasFilePerPage) && !info.isOnlyPlayer)
            layout.dataFiles.append(job.folder.stem() + number + info.suffix);
        sheets.pageSizes.push_back(page.size());
    }
    if (companions != job.folder.stem() && !QFileInfo::exists(job.options.folder + u'/' + layout.pageFiles[0]))
        job.result.problems.push_back(
            {.severity = Severity::Warning,
             .cause = tr("holds an export in another format, so this one's sheet is %1").arg(layout.pageFiles[0]),
             .file = job.options.folder});
    for (const Clip* clip : sortByPage(sheets)) {
        if (info.hasFilePerPage && info.clips != ClipListing::None)
            job.result.problems.push_back({.severity = Severity::Warning,
                                           .cause = tr("lies on more than one sheet, so only the side file lists it"),
                                           .place = tr("clip %1").arg(clip->name),
                                           .sprite = job.sprite.id,
                                           .clip = clip->id});
    }

    std::vector<OutputFile>& files = job.result.files;
    for (const QString& name : layout.pageFiles + layout.dataFiles)
        files.push_back({name});
    const std::size_t pages = packing.pages.size();
    Json tuning;
    parallelFor(files.size() + 1, [&](std::size_t i) {
        if (job.progress)
            job.progress->report(1, 1);
        if (i == files.size())
            tuning = sideFileJson(job.sprite, job.content.shakes, layout);
        else
            files[i].bytes = i < pages ? encodePng(packing.pages[i]) : dataFileOf(sheets, int(i - pages));
    });
    if (info.hasPlayer)
        std::ranges::move(playerFiles(job, layout, companions), std::back_inserter(files));
    files.push_back(job.folder.sideFile(companions, std::move(tuning), files));
}

} // namespace sprout
