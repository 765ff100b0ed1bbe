#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/replay/History.h"

namespace sprout {

/// Platforms, bodies, hurt boxes and hitboxes.
void drawBoxes(Viewport& viewport, const World& world, const Level& level);

/// A dot for each tick of every fighter's and shot's path through `take`.
void drawTrails(Viewport& viewport, const History& take);

} // namespace sprout
