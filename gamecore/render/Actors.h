#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/replay/Moment.h"

namespace sprout {

/// Fighters, shots, effects and sparks. Without `flashes`, nothing flashes or blinks.
void drawActors(Viewport& viewport, const Moment& moment, bool flashes);

} // namespace sprout
