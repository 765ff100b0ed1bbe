#pragma once

#include "gamecore/sprite/Picture.h"

namespace sprout {

/// The part of its canvas that a frame's picture covers.
QRect drawnArea(const Frame& frame);

/// A scale at which `art` fits `room`: whole when it enlarges, and one of few when it shrinks, so that resizing a view
/// does not prepare every picture anew.
double thumbnailScale(QSizeF art, QSizeF room);

} // namespace sprout
