#pragma once

#include "gamecore/repaint/FrameMatch.h"

namespace sprout {

/// How many times wider and taller a frame has become, if its canvas and its art have grown by the same whole numbers.
/// Otherwise 1 by 1.
QSize stretchOfArt(const Frame& before, const Frame& after);

/// For each frame of `before` whose canvas has another size in `after`, how far the art has moved on it, beside any
/// stretch. It needs no old pixels, so it also serves the record that a project keeps.
///
/// Art that has kept its trimmed size shows the move exactly. A frame that was redrawn as well goes with most of those
/// that were resized like it, and failing them with the middle of its lower edge.
std::vector<std::optional<Vector2>> shiftsOfArt(const Atlas& before, const Atlas& after,
                                                const std::vector<Match>& frames);

} // namespace sprout
