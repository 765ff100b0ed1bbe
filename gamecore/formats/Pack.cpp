#include "gamecore/formats/Pack.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/pack/Arrange.h"

#include <map>
#include <ranges>

namespace sprout {
namespace {

/// The part of the canvas that goes on the sheet.
QRect packedPart(const Frame& frame, const PackOptions& options)
{
    if (!options.trim)
        return {{}, frame.size.expandedTo({1, 1})};
    return frame.pixels.isNull() ? QRect(0, 0, 1, 1) : frame.trimRect();
}

QRgb visibleOrZero(QRgb pixel)
{
    return pixel > RGB_MASK ? pixel : 0;
}

bool looksTheSame(const QImage& a, const QImage& b)
{
    for (int y = 0; y < a.height() && a.cacheKey() != b.cacheKey(); ++y) {
        const auto isSame = [](QRgb left, QRgb right) { return visibleOrZero(left) == visibleOrZero(right); };
        if (!std::equal(pixelRow(a, y), pixelRow(a, y) + a.width(), pixelRow(b, y), isSame))
            return false;
    }
    return true;
}

/// The same for the same pixels wherever they lie on their canvas, unlike Frame::hash.
std::uint64_t fingerprintOf(const QImage& pixels)
{
    std::uint64_t sum = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        const QRgb* row = pixelRow(pixels, y);
        std::uint32_t rowSum = 0;
        for (std::uint32_t x = 0, width = std::uint32_t(pixels.width()); x < width; ++x)
            rowSum += visibleOrZero(row[x]) * (2 * x + 1);
        sum = sum * 0x100000001b3 + rowSum;
    }
    return sum;
}

/// For each frame, the first that needs the same rectangle of pixels.
std::vector<std::size_t> findTwins(const std::vector<Frame>& frames, const PackOptions& options)
{
    std::vector<std::uint64_t> fingerprints(frames.size());
    parallelFor(frames.size(), [&](std::size_t i) { fingerprints[i] = fingerprintOf(frames[i].pixels); });
    std::map<std::pair<std::uint64_t, std::array<int, 6>>, std::vector<std::size_t>> alike;
    std::vector<std::size_t> twins;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const QRect part = packedPart(frames[i], options);
        const QRect art = frames[i].trimRect().translated(-part.topLeft());
        std::vector<std::size_t>& earlier =
            alike[{fingerprints[i], {part.width(), part.height(), art.x(), art.y(), art.width(), art.height()}}];
        const auto twin = std::ranges::find_if(
            earlier, [&](std::size_t other) { return looksTheSame(frames[other].pixels, frames[i].pixels); });
        twins.push_back(twin == earlier.end() ? earlier.emplace_back(i) : *twin);
    }
    return twins;
}

/// Hidden colours are dropped, as they only make the file larger.
void drawOnPage(QImage& page, const Frame& frame, const Placement& placement, int extrude)
{
    const QPoint at = placement.rect.topLeft() + frame.offset - placement.offset;
    for (int y = 0; y < frame.pixels.height(); ++y) {
        const QRgb* row = pixelRow(frame.pixels, y);
        std::transform(row, row + frame.pixels.width(), writableRow(page, at.y() + y) + at.x(),
                       [](QRgb pixel) { return visibleOrZero(pixel); });
    }
    if (extrude == 0)
        return;
    const QRect& rect = placement.rect;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* row = writableRow(page, y);
        std::fill_n(row + rect.left() - extrude, extrude, row[rect.left()]);
        std::fill_n(row + rect.right() + 1, extrude, row[rect.right()]);
    }
    const int left = rect.left() - extrude;
    for (int step = 1; step <= extrude; ++step) {
        std::copy_n(pixelRow(page, rect.top()) + left, rect.width() + 2 * extrude,
                    writableRow(page, rect.top() - step) + left);
        std::copy_n(pixelRow(page, rect.bottom()) + left, rect.width() + 2 * extrude,
                    writableRow(page, rect.bottom() + step) + left);
    }
}

/// Numbers the frames so that those of a clip, and all between them, get the same number.
std::vector<int> findRuns(std::size_t frameCount, const std::vector<Clip>& clips)
{
    std::vector<int> reach(frameCount);
    for (const Clip& clip : clips) {
        if (clip.steps.empty())
            continue;
        const auto [first, last] = std::ranges::minmax(clip.steps | std::views::transform(&Step::frame));
        reach[std::size_t(first)] = std::max(reach[std::size_t(first)], last);
    }
    std::vector<int> runs;
    for (int frame = 0, end = -1; frame < std::ssize(reach); ++frame) {
        runs.push_back(frame > end ? frame : runs.back());
        end = std::max(end, reach[std::size_t(frame)]);
    }
    return runs;
}

/// The rectangles to be laid out.
struct Parcels {
    std::vector<QSize> sizes;
    std::vector<int> runs;
    std::vector<std::size_t> ofFrame;
};

/// Twins share a parcel if they are in the same run.
Parcels makeParcels(const std::vector<Frame>& frames, const std::vector<std::size_t>& twins,
                    const std::vector<int>& runs, const PackOptions& options)
{
    const QSize border(2 * options.extrude, 2 * options.extrude);
    Parcels parcels;
    std::map<std::pair<std::size_t, int>, std::size_t> known;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto [parcel, isNew] = known.try_emplace({twins[i], runs[i]}, parcels.sizes.size());
        parcels.ofFrame.push_back(parcel->second);
        if (!isNew)
            continue;
        parcels.runs.push_back(runs[i]);
        const QSize size = parcels.sizes.emplace_back(packedPart(frames[i], options).size() + border);
        if (std::max(size.width(), size.height()) > largestPageSide(options))
            fail(tr("it needs %1, but a sheet may be at most %2 px on a side")
                     .arg(sizeText(size))
                     .arg(largestPageSide(options)),
                 tr("frame %1").arg(frames[i].name));
    }
    return parcels;
}

} // namespace

Result<Packing> pack(const std::vector<Frame>& frames, const std::vector<Clip>& clips, const PackOptions& options,
                     Progress* progress)
{
    return attempt({}, [&] {
        const std::vector<std::size_t> twins = findTwins(frames, options);
        Parcels parcels = makeParcels(frames, twins, std::vector<int>(frames.size()), options);
        Arrangement layout = arrange(parcels.sizes, parcels.runs, options);
        if (layout.pages.size() > 1 && !clips.empty()) {
            parcels = makeParcels(frames, twins, findRuns(frames.size(), clips), options);
            layout = arrange(parcels.sizes, parcels.runs, options);
        }

        Packing packing;
        std::int64_t area = 0;
        for (const QSize page : layout.pages)
            checkPixelCount(area += areaOf(page));
        std::ranges::transform(layout.pages, std::back_inserter(packing.pages), clearImage);
        for (std::size_t i = 0, drawn = 0; i < frames.size(); ++i) {
            if (progress)
                progress->report(double(i), double(frames.size()));
            const auto [page, position] = layout.spots[parcels.ofFrame[i]];
            const QRect part = packedPart(frames[i], options);
            packing.placements.push_back(
                {page, {position + QPoint(options.extrude, options.extrude), part.size()}, part.topLeft()});
            if (parcels.ofFrame[i] == drawn) {
                drawOnPage(packing.pages[std::size_t(page)], frames[i], packing.placements.back(), options.extrude);
                ++drawn;
            }
        }
        return packing;
    });
}

} // namespace sprout
