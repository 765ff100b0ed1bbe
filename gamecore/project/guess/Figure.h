#pragma once

#include "gamecore/sprite/Frame.h"

namespace sprout {

/// The body of the character in a frame, on its canvas: as tall as what is visible, and as wide as the bulk of it, so
/// without a sword or a tail. Its feet are at the middle of the bottom edge. A blank frame gives its canvas.
Box bodyIn(const Frame& frame);

/// Finds a character's body in its other poses by the colours that it has at rest, so that a slash or a spell is not
/// taken for part of it.
class BodyFinder {
public:
    explicit BodyFinder(const Frame& rest);

    /// On the frame's canvas; nothing if it is blank.
    std::optional<Box> bodyIn(const Frame& pose) const;

private:
    std::vector<double> m_restColours;
};

constexpr Vector2 feetOf(const Box& body)
{
    return {body.centre().x, body.bottom()};
}

/// The scale that makes a body as large as a built-in fighter. It is a whole number, for even pixels, or else a
/// half or a quarter, where that comes near enough.
double fighterScaleFor(const Box& body);

} // namespace sprout
