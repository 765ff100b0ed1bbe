#pragma once

#include "gamecore/sim/world/World.h"

namespace sprout {

/// The stage that gives a floor its name, backdrop and music.
Id stageOfFloor(int depth);
/// The level of one floor of Burrow.
LevelPtr makeFloor(std::uint64_t seed, int depth);

/// A new run on `floor` as `fighter`, which must be in `content`.
World beginRun(Id fighter, const Level& floor, const Content& content);
/// The run of `above` at the start of `floor`, with its health, energy, time and score.
World arriveOn(const Level& floor, const World& above);
/// Puts the player back at the floor's start, unless the floor is over.
void returnToStart(World& world, const Level& floor);

/// How long it takes to go down through a floor's exit.
inline constexpr int descentTicks = 50;

} // namespace sprout
