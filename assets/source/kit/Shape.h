#pragma once

#include "gamecore/base/Vector2.h"

#include <functional>
#include <optional>
#include <vector>

namespace sprout::art {

/// The point `length` from the origin, `degrees` above the x axis. All the kit's angles turn this way.
Vector2 polar(double degrees, double length = 1);
Vector2 rotated(Vector2 point, double degrees);
double degreesOf(Vector2 direction);
Vector2 lerp(Vector2 from, Vector2 to, double share);

/// A solid seen from the front. Pixel (0, 0) has its centre at (0.5, 0.5).
struct Shape {
    /// A box that holds all of it.
    Vector2 low;
    Vector2 high;
    /// The x and y of the unit normal at a point, so zero faces the viewer; nothing outside the shape.
    std::function<std::optional<Vector2>(Vector2)> slopeAt;
};

Shape ellipse(Vector2 centre, Vector2 radii, double degrees = 0);
Shape ball(Vector2 centre, double radius);
/// A round-ended rod, which may taper.
Shape capsule(Vector2 from, Vector2 to, double fromRadius, double toRadius);
/// A rod that curves towards `bend` on its way.
Shape stem(Vector2 from, Vector2 bend, Vector2 to, double fromRadius, double toRadius);
/// Pointed at both ends and folded along its rib, whose middle is `curl` pixels to the left of straight.
Shape leaf(Vector2 base, Vector2 tip, double halfWidth, double curl = 0);
/// A flat face.
Shape polygon(std::vector<Vector2> corners, Vector2 slope = {});
Shape rectangle(Vector2 topLeft, Vector2 size, Vector2 slope = {});

/// Both as one, with no edge between them. `front` gives the shading where they overlap.
Shape operator|(Shape front, Shape back);
/// The part of `shape`, shaded as it is, that lies inside `mask`.
Shape operator&(Shape shape, Shape mask);
Shape operator-(Shape shape, Shape hole);

} // namespace sprout::art
