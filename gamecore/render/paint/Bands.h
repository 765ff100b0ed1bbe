#pragma once

#include <QImage>
#include <QPainter>
#include <functional>

namespace sprout {

/// The tallest band. One of this height stays in a core's own cache while it is painted.
inline constexpr int bandHeight = 128;

/// Cuts a 32-bit image into horizontal bands and paints them side by side, on up to `threads` threads. `draw` gets a
/// painter that uses the whole image's coordinates, and the band that it reaches.
void paintInBands(QImage& target, int threads, const std::function<void(QPainter&, const QRect&)>& draw);

/// How many threads are worth using for one frame.
int paintThreads();

} // namespace sprout
