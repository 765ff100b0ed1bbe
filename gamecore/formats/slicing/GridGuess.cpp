#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <numeric>

namespace sprout {
namespace {

constexpr int smallestCell = 8;

/// The columns of a sheet, or its rows.
struct Lines {
    std::vector<int> visible; ///< Pixels in each line.
    std::vector<int> cuts;    ///< Pairs of visible pixels that a border just before each line would part.

    explicit Lines(int count) : visible(std::size_t(count)), cuts(std::size_t(count)) {}
    int length() const { return int(cuts.size()); }
};

std::pair<Lines, Lines> columnsAndRows(const QImage& sheet)
{
    Lines columns(sheet.width());
    Lines rows(sheet.height());
    const std::size_t width = columns.cuts.size();
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* row = pixelRow(sheet, y);
        const QRgb* above = pixelRow(sheet, std::max(0, y - 1));
        int visible = 0;
        int cuts = 0;
        for (std::size_t x = 0; x < width; ++x) {
            const int isVisible = int(row[x] > RGB_MASK);
            columns.visible[x] += isVisible;
            visible += isVisible;
            cuts += isVisible & int(above[x] > RGB_MASK);
        }
        for (std::size_t x = 1; x < width; ++x)
            columns.cuts[x] += int(row[x] > RGB_MASK) & int(row[x - 1] > RGB_MASK);
        rows.visible[std::size_t(y)] = visible;
        rows.cuts[std::size_t(y)] = y > 0 ? cuts : 0;
    }
    return {columns, rows};
}

/// The smallest divisor whose borders part under a quarter as many pixels as the average line.
int abuttingCell(const Lines& lines)
{
    const int length = lines.length();
    const double average = std::accumulate(lines.cuts.begin(), lines.cuts.end(), 0.0) / std::max(1, length - 1);
    for (int cell = smallestCell; cell <= length / 2; ++cell) {
        if (length % cell != 0)
            continue;
        double parted = 0;
        for (int border = cell; border < length; border += cell)
            parted += lines.cuts[std::size_t(border)];
        if (const int borders = length / cell - 1; parted / borders < average / 4)
            return cell;
    }
    return length;
}

/// The smallest cell that fills the sheet and leaves its gutters all but empty; 0 if there is none.
int spacedCell(const Lines& lines, int margin, int spacing)
{
    const int length = lines.length();
    const double average = std::accumulate(lines.visible.begin(), lines.visible.end(), 0.0) / length;
    for (int cell = smallestCell; cell <= length - 2 * margin; ++cell) {
        // The last cell is followed by a margin, or by spacing like the others.
        const int pitch = cell + spacing;
        if ((length - 2 * margin + spacing) % pitch != 0 && (length - margin) % pitch != 0)
            continue;
        double stray = 0;
        int gutters = 0;
        for (int line = 0; line < length; ++line) {
            if (line < margin || line >= length - margin || (line - margin) % pitch >= cell) {
                stray += lines.visible[std::size_t(line)];
                ++gutters;
            }
        }
        if (stray <= gutters * average / 50 && average > 0)
            return cell;
    }
    return 0;
}

} // namespace

Slicing guessGrid(const QImage& sheet)
{
    constexpr int widestGutter = 8;
    const auto [columns, rows] = columnsAndRows(sheet);
    const auto cellsIn = [&sheet](const Slicing& grid) {
        return (sheet.width() - grid.margin + grid.spacing) / (grid.cell.width() + grid.spacing) *
               ((sheet.height() - grid.margin + grid.spacing) / (grid.cell.height() + grid.spacing));
    };
    Slicing best{SliceMode::Grid, {abuttingCell(columns), abuttingCell(rows)}};
    // Most sheets have no gutters, and loose sprites only look as if theirs had.
    int cellsToBeat = 2 * cellsIn(best);
    for (int margin = 0; margin <= widestGutter; ++margin) {
        for (int spacing = widestGutter; spacing > 0; --spacing) {
            const QSize cell(spacedCell(columns, margin, spacing), spacedCell(rows, margin, spacing));
            const Slicing grid{SliceMode::Grid, cell, margin, spacing};
            if (!cell.isEmpty() && cellsIn(grid) > cellsToBeat) {
                best = grid;
                cellsToBeat = cellsIn(grid);
            }
        }
    }
    return best;
}

} // namespace sprout
