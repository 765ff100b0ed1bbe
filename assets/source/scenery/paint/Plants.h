#pragma once

#include "assets/source/kit/Canvas.h"
#include "gamecore/base/Random.h"

namespace sprout::art {

inline constexpr Ramp leafGreen{{0x17453f, 0x23703f, 0x3fa043, 0x7ccb48, 0xc9ee72}};
inline constexpr Ramp woodBrown{{0x38202c, 0x5e3430, 0x875036, 0xb27644, 0xdba866}};
inline constexpr Ramp berryRed{{0x5c1638, 0xa0223f, 0xdc3c48, 0xf8726a, 0xffc8b0}};
inline constexpr Ramp blossomPink{{0x7a2c62, 0xb8487e, 0xec78a0, 0xffaec2, 0xffe6e6}};
inline constexpr Ramp sunGold{{0x8c3420, 0xd8621e, 0xf89c24, 0xffd03e, 0xfff4a6}};

/// A mass of small leaves, each about `leafSize` long.
void drawFoliage(Canvas& canvas, Vector2 centre, Vector2 radii, const Ramp& ramp, double leafSize, Random& random);
/// A round tree top made of several masses.
void drawCrown(Canvas& canvas, Vector2 centre, double radius, const Ramp& ramp, double leafSize, Random& random);
void drawPine(Canvas& canvas, Vector2 foot, double height, QRgb shade, QRgb light);
/// A leaf with its rib drawn in.
void drawLeaf(Canvas& canvas, Vector2 base, Vector2 tip, double halfWidth, const Ramp& ramp, double curl = 0);
/// A fern or palm leaf that sets out along `reach` and droops.
void drawFrond(Canvas& canvas, Vector2 base, Vector2 reach, const Ramp& ramp);
/// Hangs from `top`; its end is blown `swing` pixels aside.
void drawVine(Canvas& canvas, Vector2 top, int length, const Ramp& ramp, double swing = 0);
/// Hangs from `top`, winding and forking.
void drawRoot(Canvas& canvas, Vector2 top, double length, const Ramp& ramp, Random& random);
/// Five petals round a heart.
void drawBlossom(Canvas& canvas, Vector2 centre, double radius, QRgb petal, QRgb heart);
void drawMushroom(Canvas& canvas, Vector2 foot, double height, double lean, const Ramp& cap);
/// A faceted prism that grows from `foot`. `size` is its length and its width.
void drawCrystal(Canvas& canvas, Vector2 foot, double degrees, Vector2 size, const Ramp& ramp);
/// A stalk with two leaves.
void drawSprout(Canvas& canvas, Vector2 foot, double height, const Ramp& ramp);

} // namespace sprout::art
