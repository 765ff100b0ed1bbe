#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// The part of a cave that is in view: light, decoration, the exit, tiles and pick-ups.
void drawCave(Viewport& viewport, const World& world, const Cave& cave);

/// A clip of the cave's art.
Pose cavePose(Id clip, Duration time, const Content& content);

} // namespace sprout
