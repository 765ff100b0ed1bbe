#pragma once

#include "gamecore/sim/world/Cues.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// The most sounds, shakes, effects or call-outs that one tick gives, however many events its clips fire.
inline constexpr std::size_t maxCues = 32;

/// Advances the world by one tick. The same world, inputs, level and content give the same result, bit for bit.
/// The level and the content may differ from one call to the next in any way.
Cues advance(World& world, const Inputs& inputs, const Level& level, const Content& content);

} // namespace sprout
