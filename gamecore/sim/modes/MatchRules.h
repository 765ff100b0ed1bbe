#pragma once

#include "gamecore/sim/actors/Tick.h"
#include "gamecore/sim/world/Seat.h"

namespace sprout {

/// The seats' fighters must be in `content`.
World beginMatch(const Seats& seats, const Rules& rules, const Level& level, const Content& content,
                 std::uint64_t seed);

/// One tick of a fighter in a match.
void playFighter(Tick& tick, const Versus& versus, Actor& actor, Input input);
/// The countdown, respawns, the clock and the result.
void applyRules(Tick& tick, Versus& versus);

} // namespace sprout
