#include "gamecore/formats/slicing/Slicing.h"

#include "gamecore/base/Limits.h"
#include "gamecore/formats/image/Pixels.h"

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
    Slices slices{.grid = slicing, .leftOver = {across.leftOver, down.leftOver}};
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
    case SliceMode::AutoGrid: {
        Slicing grid = guessGrid(sheet);
        grid.keepEmpty = slicing.keepEmpty;
        return sliceGrid(sheet, grid);
    }
    case SliceMode::Islands: return {.cells = findIslands(sheet)};
    }
    return {.cells = {{sheet.rect()}}};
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

} // namespace sprout
