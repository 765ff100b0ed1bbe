#pragma once

#include "gamecore/sim/world/Actor.h"
#include "gamecore/sim/world/Level.h"

namespace sprout {

/// Moves a fighter by `by` and with the platform it stands on, stopping at walls, floors and ceilings however fast it
/// goes. Sets what it then stands on, and zeroes its speed into whatever stopped it.
void moveFighter(Actor& actor, const Fighter& fighter, Vector2 by, const Level& level, Duration time);

/// Where a point that moves `by` from `from` first meets a solid platform or, going down, the top of a one-way one.
std::optional<Vector2> firstContact(Vector2 from, Vector2 by, const Level& level, Duration time);

} // namespace sprout
