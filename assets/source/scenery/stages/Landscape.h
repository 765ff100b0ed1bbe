#pragma once

#include "assets/source/kit/Canvas.h"
#include "gamecore/base/Random.h"

namespace sprout::art {

/// The view, in art pixels.
inline constexpr int viewWidth = 640;
inline constexpr int viewHeight = 360;
/// How far a backdrop reaches past the view, so that no shake shows its edge.
inline constexpr int bleed = 56;

/// A clear layer with its origin at the view's top left corner.
Canvas backdrop();

/// A heap of puffs on a flat base whose middle is `foot`.
void drawCloud(Canvas& canvas, Vector2 foot, Vector2 size, const Ramp& ramp, Random& random);

struct Mountain {
    Vector2 peak;
    double spread = 1.3; ///< Pixels out to each side for each pixel down.
    double snowDepth = 0;
};

/// `ramp` holds shaded and lit rock, then shaded snow, lit snow and a glint.
void drawMountain(Canvas& canvas, const Mountain& mountain, const Ramp& ramp, int baseY);

/// Fades what is drawn into a colour, from not at all at `fromY` to wholly at `toY`.
void haze(Canvas& canvas, QRgb colour, double fromY, double toY);

/// A firefly or a speck of pollen that wanders round its origin, glowing and fading.
Canvas drawMote(double phase, QRgb colour);

} // namespace sprout::art
