#pragma once

#include "gamecore/sim/Tick.h"

namespace sprout {

/// Finds every hit of this tick before it applies any, so that two fighters who strike together both land.
void resolveStrikes(Tick& tick);

/// Takes the fighter's last health and one of its player's lives.
void knockOut(Tick& tick, Actor& actor, const Fighter& fighter);

} // namespace sprout
