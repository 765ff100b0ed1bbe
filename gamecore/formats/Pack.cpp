#include "gamecore/formats/Pack.h"

#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/pack/Layout.h"

#include <map>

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

} // namespace

Result<Packing> pack(const std::vector<Frame>& frames, const PackOptions& options, Progress* progress)
{
    return attempt({}, [&] {
        const std::vector<std::size_t> twins = findTwins(frames, options);
        const QSize border(2 * options.extrude, 2 * options.extrude);
        std::vector<QSize> sizes;
        std::vector<std::size_t> spotOf(frames.size());
        for (std::size_t i = 0; i < frames.size(); ++i) {
            spotOf[i] = twins[i] == i ? sizes.size() : spotOf[twins[i]];
            if (twins[i] != i)
                continue;
            const QSize size = sizes.emplace_back(packedPart(frames[i], options).size() + border);
            if (std::max(size.width(), size.height()) > largestPageSide(options))
                fail(tr("it needs %1, but a sheet may be at most %2 px on a side")
                         .arg(sizeText(size))
                         .arg(largestPageSide(options)),
                     tr("frame %1").arg(frames[i].name));
        }
        const Layout layout = layOut(sizes, options);

        Packing packing;
        std::int64_t area = 0;
        for (const QSize page : layout.pages)
            checkPixelCount(area += areaOf(page));
        std::ranges::transform(layout.pages, std::back_inserter(packing.pages), clearImage);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (progress)
                progress->report(double(i), double(frames.size()));
            const auto [page, position] = layout.spots[spotOf[i]];
            const QRect part = packedPart(frames[i], options);
            packing.placements.push_back(
                {page, {position + QPoint(options.extrude, options.extrude), part.size()}, part.topLeft()});
            if (twins[i] == i)
                drawOnPage(packing.pages[std::size_t(page)], frames[i], packing.placements.back(), options.extrude);
        }
        return packing;
    });
}

} // namespace sprout
