#pragma once

#include "gamecore/sim/Tick.h"

namespace sprout {

/// Applies the rules once the actors have had their tick: countdown, blast lines, respawns, clock and result.
void referee(Tick& tick);

/// What the countdown shows at this tick: 3, 2, 1.
inline int countdownNumber(int tick)
{
    return 3 - tick * 3 / countdownTicks;
}

} // namespace sprout
