#pragma once

#include <QImage>
#include <vector>

namespace sprout {

inline constexpr int thickestRuledLine = 4;

/// Thin lines of one colour that cross the whole of an ARGB32 picture.
std::vector<QRect> findCrossingLines(const QImage& picture, int tolerance);
/// Those, and the ones that run over clear ground for half of the way, as up to a portrait.
std::vector<QRect> findRuledLines(const QImage& picture, int tolerance);

} // namespace sprout
