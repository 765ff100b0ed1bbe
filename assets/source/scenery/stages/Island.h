#pragma once

#include "assets/source/kit/Canvas.h"

namespace sprout::art {

/// A floating slab of turf, soil and boulders.
struct Island {
    int width = 0;
    int cliff = 0; ///< Its depth at the ends...
    int belly = 0; ///< ...and how much deeper it is in the middle.
    Ramp turf;
    Ramp soil;
    Ramp rock;
    int seed = 0;
};

/// Outlined, with its origin at the middle of the top edge, and room round it for plants.
Canvas drawIsland(const Island& island);

/// Low blades along the top.
void drawTufts(Canvas& canvas, const Island& island);

} // namespace sprout::art
