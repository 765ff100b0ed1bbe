#pragma once

#include "gamecore/render/Lens.h"
#include "gamecore/replay/History.h"

namespace sprout {

/// Platforms, bodies, hurt boxes and hitboxes.
void drawBoxes(Lens& lens, const World& world, const Level& level);

/// A dot for each tick of every fighter's and shot's path through `take`.
void drawTrails(Lens& lens, const History& take);

} // namespace sprout
