#pragma once

#include "gamecore/render/Lens.h"
#include "gamecore/replay/Moment.h"

namespace sprout {

/// Fighters, shots, effects and sparks. Without `flashes`, nothing flashes or blinks.
void drawActors(Lens& lens, const Moment& moment, bool flashes);

} // namespace sprout
