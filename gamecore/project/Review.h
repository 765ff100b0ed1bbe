#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// All that is wrong with a sprite: what reading and matching its art met, lost frames, and what the checks find.
Problems review(const Sprite& sprite);

/// The same for each sprite that is not as it is in `builtIn`, and all that is wrong with the rest of the project.
Problems review(const Content& content, const Content& builtIn);

} // namespace sprout
