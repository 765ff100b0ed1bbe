#pragma once

#include <QImage>
#include <QPainter>
#include <functional>

namespace sprout {

/// Cuts a 32-bit image into horizontal bands and paints them side by side, on up to `threads` threads. `draw` gets a
/// painter that uses the whole image's coordinates, and the band that it reaches.
void paintInBands(QImage& target, int threads, const std::function<void(QPainter&, const QRect&)>& draw);

/// How many threads are worth using for one frame.
int paintThreads();

} // namespace sprout
