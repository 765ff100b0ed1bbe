#pragma once

#include "assets/source/kit/Canvas.h"

namespace sprout::art {

/// In art pixels of the view.
inline constexpr int waterLine = 250;
inline constexpr int moonX = 452;

/// The moon pond's sky, far shore and water. It is opaque.
Canvas drawNightShore();
/// Its origin belongs on the water line, below the moon.
Canvas drawMoonlightOnWater(double phase);
/// Its origin belongs on the water line, at the foot of a cliff.
Canvas drawShoreWaterfall(double phase);
Canvas drawTwinkle(double phase);

} // namespace sprout::art
