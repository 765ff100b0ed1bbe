#include "gamecore/project/guess/Figure.h"

#include "gamecore/formats/image/Pixels.h"

#include <numeric>

namespace sprout {

namespace {

/// Calls `visit(x, y, pixel)` for the visible pixels of evenly spread rows, and gives how far apart those are.
template <class Visitor>
int samplePixels(const QImage& image, const Visitor& visit)
{
    constexpr int rowsSampled = 96;
    const int stride = image.height() / rowsSampled + 1;
    for (int y = 0; y < image.height(); y += stride) {
        const QRgb* row = pixelRow(image, y);
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] > RGB_MASK)
                visit(x, y, row[x]);
        }
    }
    return stride;
}

/// The first line and the one after the last, once a share of the mass is dropped at each end.
std::pair<int, int> bulkOf(std::vector<double> mass, double outskirts)
{
    std::partial_sum(mass.begin(), mass.end(), mass.begin());
    return {std::ranges::upper_bound(mass, mass.back() * outskirts) - mass.begin(),
            std::ranges::lower_bound(mass, mass.back() * (1 - outskirts)) - mass.begin() + 1};
}

/// As wide as the bulk of `columns`, and as tall as `rows`.
Box boxAround(const Frame& frame, const std::vector<double>& columns, std::pair<int, int> rows)
{
    const auto [left, right] = bulkOf(columns, 1.0 / 12);
    // An even width puts the feet between two pixels, where mirroring does not shift the art.
    const int width = std::max(2, (right - left + 1) / 2 * 2);
    return Box::of(QRect(frame.offset + QPoint(left, rows.first), QSize(width, rows.second - rows.first)));
}

std::size_t shadeOf(QRgb pixel)
{
    return std::size_t(qRed(pixel) >> 4 << 8 | qGreen(pixel) >> 4 << 4 | qBlue(pixel) >> 4);
}

std::vector<double> shadeCounts(const QImage& image)
{
    std::vector<double> counts(shadeOf(RGB_MASK) + 1);
    const int stride = samplePixels(image, [&](int, int, QRgb pixel) { ++counts[shadeOf(pixel)]; });
    for (double& count : counts)
        count *= stride;
    return counts;
}

} // namespace

Box bodyIn(const Frame& frame)
{
    if (frame.pixels.isNull())
        return Box::of(QRect({}, frame.size.expandedTo({2, 2})));
    std::vector<double> columns(std::size_t(frame.pixels.width()));
    samplePixels(frame.pixels, [&](int x, int, QRgb pixel) { columns[x] += qAlpha(pixel); });
    return boxAround(frame, columns, {0, frame.pixels.height()});
}

BodyFinder::BodyFinder(const Frame& rest) : m_restColours(shadeCounts(rest.pixels)) {}

std::optional<Box> BodyFinder::bodyIn(const Frame& pose) const
{
    if (pose.pixels.isNull())
        return std::nullopt;
    // Every pixel counts a little, for a pose that flashes white.
    constexpr double least = 0.005;
    const std::vector<double> counts = shadeCounts(pose.pixels);
    std::vector<double> columns(std::size_t(pose.pixels.width()));
    std::vector<double> rows(std::size_t(pose.pixels.height()));
    const int stride = samplePixels(pose.pixels, [&](int x, int y, QRgb pixel) {
        const double weight =
            std::clamp(m_restColours[shadeOf(pixel)] / counts[shadeOf(pixel)], least, 1.0) * qAlpha(pixel);
        columns[x] += weight;
        rows[y] += weight;
    });
    const auto [top, bottom] = bulkOf(rows, 0.015);
    return boxAround(pose, columns, {top, std::min(bottom + stride - 1, pose.pixels.height())});
}

double fighterScaleFor(const Box& body)
{
    constexpr double usualHeight = 96;
    const double exact = usualHeight / std::max(body.height, body.width * 0.7);
    constexpr double leeway = 0.15;
    for (const double parts : {1, 2, 4}) {
        if (const double even = std::round(exact * parts) / parts; std::abs(even / exact - 1) <= leeway)
            return std::min(even, 16.0);
    }
    return std::max(std::round(exact * 100) / 100, 0.01);
}

} // namespace sprout
