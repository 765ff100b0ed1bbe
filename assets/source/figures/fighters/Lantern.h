#pragma once

#include "assets/source/figures/rig/Face.h"

namespace sprout::art {

/// A face carved in a rind and lit from within, about the point between its eyes. `blaze` runs from 0 to 1.
void drawLanternFace(Canvas& canvas, Vector2 centre, Mood mood, double blaze, const Ramp& rind);

} // namespace sprout::art
