#pragma once

#include "gamecore/formats/slicing/GridGuess.h"

#include <QImage>
#include <vector>

namespace sprout {

struct Cell {
    QRect rect;
    int row = 0; ///< In the grid. Islands that stand side by side share a row.
    int column = 0;
    bool isCaption = false;  ///< It holds a label, like "IDLE", and belongs in no row's clip.
    bool isPortrait = false; ///< An island beside the rows of frames. It has the last row to itself.

    bool operator==(const Cell&) const = default;
};

/// What a Slicing makes of a sheet.
struct Slices {
    std::vector<Cell> cells; ///< One for each frame, in the frames' order.
    Slicing grid;            ///< As stated or guessed. Its cell is invalid without a grid.
    QSize leftOver{0, 0};    ///< Pixels to the right of and below the last whole cells.
    bool tooMany = false;    ///< The frame limit was passed, and `cells` stops there.
    bool isMisfit = false;   ///< The sheet is smaller than a cell, and is kept whole.

    bool isWhole(const QImage& sheet) const { return cells.size() == 1 && cells[0].rect == sheet.rect(); }
};

// These take ARGB32 sheets whose key colour is already transparent: see loadImage() and withColourKey().

Slices slice(const QImage& sheet, const Slicing& slicing);
/// One for each sheet. Those whose grid is to be guessed share one guess. Captions are marked.
std::vector<Slices> slicePack(const std::vector<NamedSheet>& sheets);

/// How the source cuts its picture of this name.
Slicing slicingFor(const Source& source, const QString& name);
/// The grid with the cell that its columns and rows give on a sheet of this size, in their place.
Slicing withCellOfCounts(Slicing grid, QSize sheet);
/// The columns and rows of whole cells that fit.
QSize cellCounts(const Slicing& grid, QSize sheet);

/// The words on a sheet of coloured art that has several: small letters of one colour. Their edges may be blended with
/// the first colour of the key that the sheet has had.
std::vector<QRect> findCaptions(const QImage& sheet, const ColourKey& key = {});
/// Marks the cells that hold nothing else.
void markCaptions(const QImage& sheet, std::vector<Cell>& cells);
/// The bounds of each group of touching pixels, in reading order. Specks join the island they are near.
std::vector<Cell> findIslands(const QImage& sheet);

} // namespace sprout
