#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// A seed as players see and type it.
inline constexpr int seedDigits = 6;
QString seedText(std::uint64_t seed);
/// "Floor 2", or the lair.
QString depthText(int depth);

/// What Burrow adds to the player's HUD: map, depth, time, seed, the pests' health, titles and fades.
void drawBurrowHud(Viewport& viewport, const World& world, const Level& level);

} // namespace sprout
