#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// Puts each grabbed fighter at its holder's point, as far as the level lets it, and frees those that nobody holds.
void carryTheGrabbed(Tick& tick);

} // namespace sprout
