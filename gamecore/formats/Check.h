#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// What is wrong with a sprite's art and clips: regions out of bounds, overlapping or without a gap, gaps in
/// numbering, and pivots that jump. What only the file can show (contradictory sizes, tags past the last frame, pixels
/// left over by a grid) is in Atlas::problems. A problem's `frame` is an index into the atlas.
Problems checkSprite(const Sprite& sprite);

} // namespace sprout
