#pragma once

#include "assets/source/figures/rig/Reel.h"

/// Marks of motion and light, for smear frames and effects.
namespace sprout::art {

Shape star(Vector2 centre, double radius, double innerRadius, int points, double degrees);
Shape hoop(Vector2 centre, Vector2 radii, double thickness);

/// The crescent that a swing leaves, thin at `fromDegrees` and widest near `toDegrees`.
Drawing swipe(Vector2 centre, Vector2 radii, double fromDegrees, double toDegrees, double thickness, const Ramp& light);
/// Speed lines in a band, sharp at `from`.
Drawing streaks(Vector2 from, Vector2 to, double halfWidth, const Ramp& light);
/// A jagged flash with a white heart.
Drawing flash(Vector2 centre, double radius, const Ramp& light, double degrees = 0);
/// A four-pointed twinkle.
Drawing glint(Vector2 centre, double radius, const Ramp& light);
Drawing halo(Vector2 centre, Vector2 radii, double thickness, const Ramp& light);
/// Slivers on a circle, pointing outwards.
Drawing rays(Vector2 centre, double fromRadius, double toRadius, int count, const Ramp& light, double degrees = 0);
/// `radius` is to the tips of its flames.
Drawing sunBall(Vector2 centre, double radius, double degrees = 0);

} // namespace sprout::art
