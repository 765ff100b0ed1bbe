#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// The part of a cave in which pests are awake: a little more than the camera can show.
Box wakefulArea(const World& world, const Level& level);

/// Whether a boss has lost enough health to fight harder.
inline bool isEnraged(const Actor& boss, const Fighter& fighter)
{
    return boss.health * 2 <= fighter.health;
}

/// One tick of a pest in a cave: the mind of its Role presses its buttons, unless it is far away and asleep.
void updatePest(Tick& tick, Actor& actor);

} // namespace sprout
