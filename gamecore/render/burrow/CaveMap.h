#pragma once

#include "gamecore/render/DrawList.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// What has been explored around the player, one art pixel for each tile, in a frame that fills `panel`.
void drawCaveMap(DrawLayer& layer, const QRect& panel, const World& world, const Cave& cave);

} // namespace sprout
