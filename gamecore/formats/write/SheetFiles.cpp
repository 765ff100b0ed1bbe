#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/write/Exporters.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Sheets.h"

#include <ranges>

namespace sprout {
namespace {

void takeFirstSteps(Sheets& sheets)
{
    bool hasPivots = false;
    for (const Frame& frame : sheets.sprite.atlas->frames) {
        sheets.durations.push_back(frame.duration);
        sheets.pivots.push_back(frame.pivotOrDefault());
        hasPivots = hasPivots || frame.pivot;
    }
    for (const Clip& clip : sheets.sprite.clips | std::views::reverse) {
        for (const Step& step : clip.steps | std::views::reverse) {
            sheets.durations[std::size_t(step.frame)] = step.duration;
            sheets.pivots[std::size_t(step.frame)] = step.pivot;
            hasPivots = hasPivots || step.pivot != sheets.frame(step.frame).pivotOrDefault();
        }
    }
    if (!hasPivots)
        sheets.pivots.clear();
}

/// Returns the clips that lie on more than one page.
std::vector<const Clip*> sortByPage(Sheets& sheets)
{
    sheets.framesOnPage.resize(sheets.pageSizes.size());
    sheets.clipsOnPage.resize(sheets.pageSizes.size());
    for (int frame = 0; frame < std::ssize(sheets.record.placements); ++frame)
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
    switch (sheets.record.format) {
    case ExportFormat::AsepriteJson: return asepriteJson(sheets, page);
    case ExportFormat::TexturePacker: return texturePackerJson(sheets, page);
    case ExportFormat::Sparrow: return sparrowXml(sheets, page);
    case ExportFormat::LibGdx: return gdxAtlas(sheets);
    default: return godotSpriteFrames(sheets);
    }
}

} // namespace

void addSheetFiles(ExportJob& job)
{
    const ExportFormat format = job.options.format;
    const Packing packing = *pack(job.sprite.atlas->frames, job.sprite.clips, job.options.packing, job.progress);
    ExportRecord record{.format = format,
                        .frameNames = exportedFrameNames(job.sprite, format, job.result.problems),
                        .placements = packing.placements};
    Sheets sheets{.sprite = job.sprite, .record = record, .clipNames = exportedClipNames(job.sprite)};
    for (const QImage& page : packing.pages) {
        const bool isFirst = record.pageFiles.isEmpty();
        const QString name = isFirst ? job.stem : job.stem + u'_' + QString::number(record.pageFiles.size() + 1);
        record.pageFiles.append(name + ".png");
        if (isFirst || (format != ExportFormat::LibGdx && format != ExportFormat::Godot))
            record.dataFiles.append(name + exportFormats()[std::size_t(format)].suffix);
        sheets.pageSizes.push_back(page.size());
    }
    takeFirstSteps(sheets);
    for (const Clip* clip : sortByPage(sheets)) {
        if (format == ExportFormat::AsepriteJson || format == ExportFormat::TexturePacker)
            job.result.problems.push_back({.severity = Severity::Warning,
                                           .cause = tr("lies on more than one sheet, so only the side file lists it"),
                                           .place = tr("clip %1").arg(clip->name),
                                           .sprite = job.sprite.id,
                                           .clip = clip->id});
    }

    for (const QString& name : record.pageFiles + record.dataFiles + QStringList{job.stem + ".tuning"})
        job.files.push_back({name});
    const std::size_t pages = packing.pages.size();
    parallelFor(job.files.size(), [&](std::size_t i) {
        if (job.progress)
            job.progress->report(1, 1);
        job.files[i].bytes = i < pages                  ? encodePng(packing.pages[i])
                             : i + 1 < job.files.size() ? dataFileOf(sheets, int(i - pages))
                                                        : sideFileBytes(job.sprite, job.shakes, record);
    });
}

} // namespace sprout
