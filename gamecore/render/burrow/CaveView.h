#pragma once

#include "gamecore/render/Lens.h"
#include "gamecore/sim/World.h"
#include "gamecore/sim/burrow/Cave.h"

namespace sprout {

/// The part of a cave that is in view: light, decoration, the exit, tiles and pick-ups.
void drawCave(Lens& lens, const World& world, const Cave& cave);

/// A clip of the cave's art.
Pose cavePose(Id clip, Duration time, const Content& content);

} // namespace sprout
