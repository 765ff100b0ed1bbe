#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// One tick of a player or a pest in a cave.
void playFighter(Tick& tick, const Run& run, Actor& actor, Input input);
/// Nests, thorns, pick-ups, the map, the exit and the boss.
void applyRules(Tick& tick, Run& run);

/// How many pests are in the last room. The exit is shut until there are none.
int guardsLeft(const World& world, const Cave& cave);

/// The lair's boss, or null.
const Actor* findBoss(const World& world, const Content& content);

} // namespace sprout
