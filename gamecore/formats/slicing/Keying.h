#pragma once

#include "gamecore/sprite/Source.h"

#include <QImage>

namespace sprout {

/// ARGB32, with what the key names made transparent. Captions go with ruled lines.
QImage withColourKey(const QImage& image, const ColourKey& key);

/// The background that the sprites of an ARGB32 picture were drawn on: its colour, that of any boxes around them, and
/// any ruled lines or captions. Empty for clear ground, and for a backdrop, whose colours are all part of the picture.
ColourKey guessColourKey(const QImage& picture);

} // namespace sprout
