#pragma once

#include "gamecore/sprite/Source.h"

#include <QImage>
#include <vector>

namespace sprout {

/// A still picture of a pack, as ARGB32 whose key colours are already transparent.
struct NamedSheet {
    QString name;
    QImage image;
    Slicing slicing{SliceMode::AutoGrid};
};

/// The likeliest grid, going by the art and by any size or count in its name. It has one cell if the picture is a
/// single frame.
Slicing guessGrid(const QImage& sheet, const QString& name = {});

/// Each sheet's slicing, with a grid in place of AutoGrid. One cell is guessed for them all, and a sheet keeps a guess
/// of its own only where that cell does not suit it.
std::vector<Slicing> guessGrids(const std::vector<NamedSheet>& sheets);

} // namespace sprout
