#pragma once

#include "gamecore/sim/actors/Moves.h"
#include "gamecore/sim/cpu/Rehearsal.h"

namespace sprout {

/// Whether there is something to land on below `feet`.
bool isOverGround(Vector2 feet, const Situation& situation);

/// The place to stand that is nearest to `point`, a little in from the edges.
Vector2 footingNear(Vector2 point, const Situation& situation);

/// The buttons that take a fighter to `goal`: running, jumping up and over gaps, and dropping down. `held` is what it
/// pressed on the last tick.
Buttons travel(const Actor& self, const Fighter& fighter, Vector2 goal, Buttons held, const Situation& situation);

/// The buttons that bring a fighter with nothing below it back to the stage.
Buttons recover(const Actor& self, const Fighter& fighter, Buttons held, const Situation& situation);

} // namespace sprout
