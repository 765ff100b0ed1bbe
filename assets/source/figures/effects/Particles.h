#pragma once

#include "assets/source/figures/rig/Reel.h"

namespace sprout::art {

/// Bits thrown out from a point, which slow down and shrink to nothing.
struct Spray {
    int count = 6;
    double fromDegrees = 0;
    double toDegrees = 360;
    double distance = 12;
    double radius = 4;
    double drop = 0; ///< How far they have fallen by the end; negative rises.
    Vector2 origin;
};

/// Soft balls that merge into one cloud. `age` runs from 0 to 1.
void drawPuffs(Canvas& canvas, const Spray& spray, double age, const Ramp& ramp);

/// A flash that swells to a fireball and breaks up into smoke.
void drawExplosion(Canvas& canvas, double radius, double age);

} // namespace sprout::art
