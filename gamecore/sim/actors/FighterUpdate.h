#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// One tick of a fighter: it obeys its buttons, plays its clip and moves.
void updateFighter(Tick& tick, Actor& actor, Input input);

} // namespace sprout
