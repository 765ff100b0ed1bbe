#pragma once

#include "gamecore/sim/actors/Tick.h"

namespace sprout {

/// Carries out a spawn event of `owner`'s clip.
void fireShot(Tick& tick, const Actor& owner, const Event& event, Vector2 place);
void updateShot(Tick& tick, Actor& actor);
/// Stops the shot and starts its death clip.
void breakShot(Actor& actor, const Shot& shot);

} // namespace sprout
