#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// Finds every hit of this tick before it applies any, so that two fighters who strike together both land.
void resolveStrikes(Tick& tick);

void gainEnergy(Tick& tick, Actor& actor, double amount);

/// Takes the fighter's last health and one of its player's lives.
void knockOut(Tick& tick, Actor& actor, const Fighter& fighter);

} // namespace sprout
