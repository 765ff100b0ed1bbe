#include "gamecore/formats/slicing/Slicing.h"

#include "gamecore/base/Limits.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"

namespace sprout {
namespace {

struct CellFit {
    int cells = 0;
    int leftOver = 0;
};

CellFit fitCells(int length, int cell, const Slicing& slicing)
{
    if (cell <= 0 || slicing.margin < 0 || slicing.spacing < 0)
        return {};
    const std::int64_t pitch = std::int64_t(cell) + slicing.spacing;
    const auto cells = std::max<std::int64_t>(0, (std::int64_t(length) - slicing.margin + slicing.spacing) / pitch);
    // The far margin, or spacing after the last cell, is no part of a cell.
    const int rest = int(length - slicing.margin - cells * pitch + slicing.spacing);
    const bool isBorder = rest <= std::max(slicing.margin, slicing.spacing);
    return {int(cells), isBorder ? 0 : rest};
}

Slices sliceGrid(const QImage& sheet, const Slicing& slicing)
{
    const QSize cell = slicing.cell;
    const CellFit across = fitCells(sheet.width(), cell.width(), slicing);
    const CellFit down = fitCells(sheet.height(), cell.height(), slicing);
    if (across.cells == 0 || down.cells == 0)
        return {.cells = {{sheet.rect()}}, .grid = slicing, .isMisfit = true};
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
    case SliceMode::Grid: return sliceGrid(sheet, withCellOfCounts(slicing, sheet.size()));
    case SliceMode::AutoGrid: return slicePack({{{}, sheet, slicing}}).front();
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

std::vector<Slices> slicePack(const std::vector<NamedSheet>& sheets)
{
    const std::vector<Slicing> slicings = guessGrids(sheets);
    std::vector<Slices> slices(sheets.size());
    parallelFor(sheets.size(), [&](std::size_t i) {
        slices[i] = slice(sheets[i].image, slicings[i]);
        markCaptions(sheets[i].image, slices[i].cells);
    });
    return slices;
}

Slicing slicingFor(const Source& source, const QString& name)
{
    return source.slicingOf.value(name, source.slicing);
}

Slicing withCellOfCounts(Slicing grid, QSize sheet)
{
    const auto side = [&](int length, int count) {
        return (length - 2 * grid.margin + grid.spacing) / count - grid.spacing;
    };
    if (grid.columns > 0)
        grid.cell.setWidth(side(sheet.width(), grid.columns));
    if (grid.rows > 0)
        grid.cell.setHeight(side(sheet.height(), grid.rows));
    grid.columns = grid.rows = 0;
    return grid;
}

QSize cellCounts(const Slicing& grid, QSize sheet)
{
    return {fitCells(sheet.width(), grid.cell.width(), grid).cells,
            fitCells(sheet.height(), grid.cell.height(), grid).cells};
}

} // namespace sprout
