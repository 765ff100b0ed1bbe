#pragma once

#include <QImage>

namespace sprout {

/// A PNG with exactly the values of an ARGB32 image. One of up to 256 colours gets a palette.
QByteArray encodePng(const QImage& image);

} // namespace sprout
