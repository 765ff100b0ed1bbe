#pragma once

#include "gamecore/sim/Tick.h"
#include "gamecore/sim/burrow/Cave.h"

namespace sprout {

/// Burrow's part of a tick, after the referee's: nests, thorns, pick-ups, the map, the exit and the boss.
void applyCaveRules(Tick& tick);

/// How many pests are in the last room. The exit is shut until there are none.
int guardsLeft(const World& world, const Cave& cave);

/// The lair's boss, or null.
const Actor* findBoss(const World& world, const Content& content);

} // namespace sprout
