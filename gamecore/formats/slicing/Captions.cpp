#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Slicing.h"

#include <map>
#include <set>

namespace sprout {
namespace {

/// Cells side by side whose visible pixels are all of one colour.
struct FlatRun {
    QRgb colour = 0;
    QRect bounds;
    std::vector<Cell*> cells;
};

std::optional<FlatRun> flatRunOf(const QImage& sheet, Cell& cell)
{
    FlatRun run{.cells = {&cell}};
    for (int y = cell.rect.top(); y <= cell.rect.bottom(); ++y) {
        const QRgb* row = pixelRow(sheet, y);
        for (int x = cell.rect.left(); x <= cell.rect.right(); ++x) {
            if (row[x] <= RGB_MASK)
                continue;
            if (run.colour != 0 && run.colour != (row[x] | ~RGB_MASK))
                return std::nullopt;
            run.colour = row[x] | ~RGB_MASK;
            run.bounds |= QRect(x, y, 1, 1);
        }
    }
    return run.colour != 0 ? std::optional(run) : std::nullopt;
}

} // namespace

void markCaptions(const QImage& sheet, std::vector<Cell>& cells)
{
    constexpr std::size_t fewestRows = 3;
    if (cells.empty() || std::cmp_less(cells.back().row + 1, fewestRows))
        return;
    std::vector<FlatRun> runs;
    std::size_t flatCells = 0;
    for (Cell& cell : cells) {
        const std::optional<FlatRun> run = flatRunOf(sheet, cell);
        if (!run)
            continue;
        ++flatCells;
        FlatRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->colour == run->colour && last->cells.back()->row == cell.row &&
            run->bounds.left() - last->bounds.right() < run->bounds.height() / 2) {
            last->bounds |= run->bounds;
            last->cells.push_back(&cell);
        } else {
            runs.push_back(*run);
        }
    }
    // A figure that flashes white is flat too, but not the shape of a word.
    std::erase_if(runs, [](const FlatRun& run) { return run.bounds.width() < 2 * run.bounds.height(); });
    std::map<QRgb, std::set<int>> rowsOf;
    for (const FlatRun& run : runs)
        rowsOf[run.colour].insert(run.cells.front()->row);
    for (const FlatRun& run : runs) {
        for (Cell* cell : run.cells)
            cell->isCaption = rowsOf[run.colour].size() >= fewestRows && 2 * flatCells < cells.size();
    }
}

} // namespace sprout
