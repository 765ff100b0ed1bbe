#include "gamecore/render/paint/Occlusion.h"

#include <bit>
#include <ranges>
#include <span>

namespace sprout {
namespace {

constexpr int cellSide = Silhouette::cellSide;
constexpr int cellsPerColumn = Silhouette::cellsPerColumn;
/// A narrower gap, in cells, costs less to draw through than to draw around.
constexpr int narrowestGap = 10;

/// Rounds down, also below zero.
constexpr int floorDivide(int value, int by)
{
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

/// The cells that `pixels` in a row can touch, wherever they begin.
constexpr int cellsTouchedBy(int pixels)
{
    return (pixels + cellSide - 1) / cellSide + 1;
}

} // namespace

Silhouette::Silhouette(const QImage& image) : m_columns(cellsTouchedBy(image.width()))
{
    const int rows = cellsTouchedBy(image.height());
    m_strips.resize(std::size_t(m_columns * (rows / cellsPerColumn + 3)));
    const QImage pixels = image.depth() == 32 ? image : image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // A cell can fall on any pixels from one cell before its own. Outside the image they count as clear.
    std::vector<QRgb> any(std::size_t((m_columns + 1) * cellSide));
    std::vector<QRgb> all(any.size());
    for (int row = 0; row < rows; ++row) {
        const int top = (row - 1) * cellSide + 1;
        const int end = (row + 1) * cellSide;
        std::ranges::fill(any, 0);
        std::fill_n(all.begin() + cellSide, pixels.width(), top >= 0 && end <= pixels.height() ? ~QRgb() : 0);
        for (int y = std::max(top, 0); y < std::min(end, pixels.height()); ++y) {
            const std::span line(reinterpret_cast<const QRgb*>(pixels.constScanLine(y)), std::size_t(pixels.width()));
            std::ranges::transform(line, any | std::views::drop(cellSide), any.begin() + cellSide, std::bit_or());
            std::ranges::transform(line, all | std::views::drop(cellSide), all.begin() + cellSide, std::bit_and());
        }
        Column* column = &m_strips[std::size_t((row / cellsPerColumn + 1) * m_columns)];
        for (int left = 1; left < m_columns * cellSide; left += cellSide, ++column) {
            const auto alphaOf = [left](const std::vector<QRgb>& merged, auto merge) {
                const auto first = merged.begin() + left;
                return qAlpha(std::accumulate(first + 1, first + 2 * cellSide - 1, *first, merge));
            };
            column->drawn |= std::uint64_t(alphaOf(any, std::bit_or()) > 0) << row % cellsPerColumn;
            column->solid |= std::uint64_t(alphaOf(all, std::bit_and()) == 255) << row % cellsPerColumn;
        }
    }
}

Occlusion::Occlusion(const QRect& band)
    : m_band(band), m_open(std::size_t(cellsTouchedBy(band.width()) - 1),
                           ~std::uint64_t() >> (cellsPerColumn + 1 - cellsTouchedBy(band.height())))
{
    Q_ASSERT(band.height() <= tallestBand);
}

Occlusion::Parts Occlusion::visibleParts(const Silhouette& silhouette, const QRect& place, bool hides)
{
    const int left = floorDivide(place.x() - m_band.x(), cellSide);
    const int firstRow = -floorDivide(place.y() - m_band.y(), cellSide);
    const int strip = floorDivide(firstRow, cellsPerColumn);
    const int shift = firstRow - strip * cellsPerColumn;
    const Silhouette::Column* upper = silhouette.strip(strip);
    const Silhouette::Column* lower = silhouette.strip(strip + 1);
    // In two steps, because shifting by all 64 bits is undefined.
    const auto joined = [shift](std::uint64_t above, std::uint64_t below) {
        return above >> shift | below << 1 << (cellsPerColumn - 1 - shift);
    };

    Parts parts;
    std::uint64_t rows = 0;
    int first = 0;
    int last = 0;
    const auto finishPart = [&] {
        const QRect cells(QPoint(first, std::countr_zero(rows)), QPoint(last, int(std::bit_width(rows)) - 1));
        parts.append(QRect(m_band.topLeft() + cells.topLeft() * cellSide, cells.size() * cellSide) & place);
        rows = 0;
    };
    const int end = std::min(left + silhouette.columns(), int(m_open.size()));
    for (int column = std::max(left, 0); column < end; ++column) {
        std::uint64_t& open = m_open[std::size_t(column)];
        const std::uint64_t seen = open & joined(upper[column - left].drawn, lower[column - left].drawn);
        if (seen == 0)
            continue;
        if (hides)
            open &= ~joined(upper[column - left].solid, lower[column - left].solid);
        if (rows != 0 && column - last > narrowestGap)
            finishPart();
        first = rows == 0 ? column : first;
        last = column;
        rows |= seen;
    }
    if (rows != 0)
        finishPart();
    return parts;
}

} // namespace sprout
