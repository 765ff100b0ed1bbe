#pragma once

#include <QRect>
#include <functional>
#include <vector>

namespace sprout {

/// Clear pixels between two rectangles, along the axis where there are more: 0 if they touch, less if they overlap.
int gapBetween(const QRect& a, const QRect& b);

/// Calls `visit` with the indices of each two rectangles whose gap is at most `reach`, until it returns false.
void forEachNearPair(const std::vector<QRect>& rects, int reach,
                     const std::function<bool(std::size_t, std::size_t)>& visit);

} // namespace sprout
