#pragma once

#include "gamecore/sprite/Source.h"

#include <QImage>
#include <vector>

namespace sprout {

struct Cell {
    QRect rect;
    int row = 0; ///< In the grid. Islands that stand side by side share a row.
    int column = 0;

    bool operator==(const Cell&) const = default;
};

/// What a Slicing makes of a sheet.
struct Slices {
    std::vector<Cell> cells; ///< One for each frame, in the frames' order.
    Slicing grid;            ///< As stated or guessed. Its cell is invalid without a grid.
    QSize leftOver{0, 0};    ///< Pixels to the right of and below the last whole cells.
    bool tooMany = false;    ///< The frame limit was passed, and `cells` stops there.
};

// These take ARGB32 sheets whose key colour is already transparent: see loadImage() and withColourKey().

Slices slice(const QImage& sheet, const Slicing& slicing);

/// The finest grid whose borders, or margin and spacing, pass between the sprites; one cell if there is none.
Slicing guessGrid(const QImage& sheet);
/// The bounds of each group of touching pixels, in reading order. Specks join the island they are near.
std::vector<Cell> findIslands(const QImage& sheet);

} // namespace sprout
