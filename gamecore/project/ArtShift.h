#pragma once

#include "gamecore/project/FrameMatch.h"

namespace sprout {

/// For each frame of `before` whose canvas has another size in `after`, how far the art has moved on it. It needs no
/// pixels, so it also serves the record that a project keeps.
///
/// Art that has kept its trimmed size shows the move exactly. A frame that was redrawn as well goes with most of those
/// that were resized like it, and failing them with the middle of its lower edge.
std::vector<std::optional<Vector2>> shiftsOfArt(const Atlas& before, const Atlas& after,
                                                const std::vector<Match>& frames);

} // namespace sprout
