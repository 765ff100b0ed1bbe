#pragma once

#include <QRect>
#include <optional>
#include <vector>

namespace sprout {

/// For each size, its top left corner in the bin, or nothing if there was no room.
using Fitting = std::vector<std::optional<QPoint>>;

/// Puts each rectangle in turn at the highest, then leftmost, free place, holes included (MaxRects). It is the
/// tighter of the two, but slow past some hundreds of rectangles.
Fitting fitTightly(const std::vector<QSize>& sizes, QSize bin);

/// Stacks rectangles on a skyline, tallest first.
Fitting fitQuickly(const std::vector<QSize>& sizes, QSize bin);

} // namespace sprout
