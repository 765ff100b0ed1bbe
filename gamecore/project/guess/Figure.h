#pragma once

#include "gamecore/sprite/Frame.h"

namespace sprout {

/// The body of the character in a frame, on its canvas: as tall as what is visible, and as wide as the bulk of it, so
/// without a sword or a tail. Its feet are at the middle of the bottom edge. A blank frame gives its canvas.
Box bodyIn(const Frame& frame);

constexpr Vector2 feetOf(const Box& body)
{
    return {body.centre().x, body.bottom()};
}

/// The scale that makes a body as large as a built-in fighter. Small art gets a whole number, for even pixels.
double fighterScaleFor(const Box& body);

} // namespace sprout
