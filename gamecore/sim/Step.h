#pragma once

#include "gamecore/sim/Cues.h"
#include "gamecore/sim/World.h"

namespace sprout {

/// The most sounds, shakes, effects or call-outs that one tick gives, however many events its clips fire.
inline constexpr std::size_t maxCues = 32;

/// Advances the world by one tick. The same world, inputs, level and content give the same result, bit for bit.
/// The content may differ from one call to the next in any way.
Cues step(World& world, const Inputs& inputs, const Level& level, const Content& content);

} // namespace sprout
