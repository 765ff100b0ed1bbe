#include "gamecore/formats/Slicing.h"

#include "gamecore/base/Limits.h"
#include "gamecore/formats/image/Pixels.h"

#include <numeric>

namespace sprout {
namespace {

struct GridAxis {
    int cells = 0;
    int leftOver = 0;
};

GridAxis fitCells(int length, int cell, const Slicing& slicing)
{
    const std::int64_t pitch = std::int64_t(cell) + slicing.spacing;
    const auto cells = std::max<std::int64_t>(0, (std::int64_t(length) - slicing.margin + slicing.spacing) / pitch);
    if (cells == 0)
        return {0, length};
    // The far margin, or spacing after the last cell, is no part of a cell.
    const int rest = int(length - slicing.margin - cells * pitch + slicing.spacing);
    const bool isBorder = rest <= std::max(slicing.margin, slicing.spacing);
    return {int(cells), isBorder ? 0 : rest};
}

Slices sliceGrid(const QImage& sheet, const Slicing& slicing)
{
    const QSize cell = slicing.cell;
    if (cell.isEmpty() || slicing.margin < 0 || slicing.spacing < 0)
        return {};
    const GridAxis across = fitCells(sheet.width(), cell.width(), slicing);
    const GridAxis down = fitCells(sheet.height(), cell.height(), slicing);
    Slices slices{.cell = cell, .leftOver = {across.leftOver, down.leftOver}};
    for (int row = 0; row < down.cells; ++row) {
        for (int column = 0; column < across.cells; ++column) {
            const QRect rect(QPoint(slicing.margin + column * cell.width() + column * slicing.spacing,
                                    slicing.margin + row * cell.height() + row * slicing.spacing),
                             cell);
            if (slicing.keepEmpty || hasVisiblePixel(sheet, rect))
                slices.cells.push_back({rect, row, column});
            if (std::ssize(slices.cells) > limits::frames)
                return slices;
        }
    }
    return slices;
}

Slices sliceUnlimited(const QImage& sheet, const Slicing& slicing)
{
    switch (slicing.mode) {
    case SliceMode::Whole: break;
    case SliceMode::Grid: return sliceGrid(sheet, slicing);
    case SliceMode::AutoGrid: return sliceGrid(sheet, {.cell = guessCell(sheet), .keepEmpty = slicing.keepEmpty});
    case SliceMode::Islands: return {.cells = findIslands(sheet)};
    }
    return {.cells = {{sheet.rect()}}};
}

/// `cuts[i]` counts the pairs of visible pixels that a border just before line i would part.
int guessPitch(const std::vector<int>& cuts)
{
    constexpr int smallestCell = 8;
    const int length = int(cuts.size());
    const double average = std::accumulate(cuts.begin(), cuts.end(), 0.0) / std::max(1, length - 1);
    for (int cell = smallestCell; cell <= length / 2; ++cell) {
        if (length % cell != 0)
            continue;
        double parted = 0;
        for (int border = cell; border < length; border += cell)
            parted += cuts[std::size_t(border)];
        if (const int borders = length / cell - 1; parted / borders < average / 4)
            return cell;
    }
    return length;
}

} // namespace

Slices slice(const QImage& sheet, const Slicing& slicing)
{
    Slices slices = sliceUnlimited(sheet, slicing);
    slices.tooMany = std::ssize(slices.cells) > limits::frames;
    if (slices.tooMany)
        slices.cells.resize(limits::frames);
    return slices;
}

QSize guessCell(const QImage& sheet)
{
    const auto width = std::size_t(sheet.width());
    std::vector<int> columnCuts(width);
    std::vector<int> rowCuts;
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* row = pixelRow(sheet, y);
        const QRgb* above = pixelRow(sheet, std::max(0, y - 1));
        int cuts = 0;
        for (std::size_t x = 0; x < width; ++x)
            cuts += int(row[x] > RGB_MASK) & int(above[x] > RGB_MASK);
        rowCuts.push_back(y > 0 ? cuts : 0);
        for (std::size_t x = 1; x < width; ++x)
            columnCuts[x] += int(row[x] > RGB_MASK) & int(row[x - 1] > RGB_MASK);
    }
    return {guessPitch(columnCuts), guessPitch(rowCuts)};
}

} // namespace sprout
