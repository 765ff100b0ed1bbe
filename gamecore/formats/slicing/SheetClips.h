#pragma once

#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/sprite/Atlas.h"

namespace sprout {

/// The frames of each row, or of each column, that has any but captions.
std::vector<std::vector<int>> linesOf(const std::vector<Cell>& cells, Qt::Orientation orientation);

/// For each sheet of a pack, what its rows are called, where their layout tells: "walk left" in a sheet that faces
/// four ways. Empty for the others.
std::vector<QStringList> knownRowNames(const std::vector<NamedSheet>& sheets, const std::vector<Slices>& slices);

/// The animations of one sheet, whose frames index its cells. Rows that have names or differ in length are one each;
/// otherwise they are a single animation that runs on from row to row.
std::vector<Tag> tagsOfSheet(const QString& name, const std::vector<Cell>& cells, const QStringList& rowNames);

} // namespace sprout
