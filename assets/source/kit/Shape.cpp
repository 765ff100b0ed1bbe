#include "assets/source/kit/Shape.h"

#include <algorithm>
#include <numbers>

namespace sprout::art {
namespace {

using Slope = std::optional<Vector2>;
constexpr double radiansPerDegree = std::numbers::pi / 180;

void include(Shape& shape, Vector2 point, double margin = 0)
{
    shape.low = {std::min(shape.low.x, point.x - margin), std::min(shape.low.y, point.y - margin)};
    shape.high = {std::max(shape.high.x, point.x + margin), std::max(shape.high.y, point.y + margin)};
}

struct Joint {
    Vector2 centre;
    double radius = 0;
};

/// The solid that a ball sweeps as it moves and swells from joint to joint.
Shape tube(std::vector<Joint> joints)
{
    Shape shape{joints.front().centre, joints.front().centre, {}};
    for (const Joint& joint : joints)
        include(shape, joint.centre, joint.radius);
    shape.slopeAt = [joints = std::move(joints)](Vector2 point) {
        Slope nearest;
        for (std::size_t i = 1; i < joints.size(); ++i) {
            const Joint& from = joints[i - 1];
            const Vector2 along = joints[i].centre - from.centre;
            const double share =
                std::clamp((point - from.centre).dot(along) / std::max(along.dot(along), 1e-9), 0.0, 1.0);
            const Vector2 slope =
                (point - from.centre - along * share) / std::lerp(from.radius, joints[i].radius, share);
            if (slope.dot(slope) <= (nearest ? nearest->dot(*nearest) : 1))
                nearest = slope;
        }
        return nearest;
    };
    return shape;
}

} // namespace

Vector2 polar(double degrees, double length)
{
    return Vector2{std::cos(degrees * radiansPerDegree), -std::sin(degrees * radiansPerDegree)} * length;
}

Vector2 rotated(Vector2 point, double degrees)
{
    const Vector2 axis = polar(degrees);
    return axis * point.x + Vector2{-axis.y, axis.x} * point.y;
}

double degreesOf(Vector2 direction)
{
    return std::atan2(-direction.y, direction.x) / radiansPerDegree;
}

Vector2 lerp(Vector2 from, Vector2 to, double share)
{
    return from + (to - from) * share;
}

Shape ellipse(Vector2 centre, Vector2 radii, double degrees)
{
    const Vector2 across = polar(degrees);
    const Vector2 down{-across.y, across.x};
    Shape shape{centre, centre, [=](Vector2 point) {
                    const Vector2 offset = point - centre;
                    const Vector2 slope = across * (offset.dot(across) / radii.x) + down * (offset.dot(down) / radii.y);
                    return slope.dot(slope) <= 1 ? Slope(slope) : std::nullopt;
                }};
    include(shape, centre, std::max(radii.x, radii.y));
    return shape;
}

Shape ball(Vector2 centre, double radius)
{
    return ellipse(centre, {radius, radius});
}

Shape capsule(Vector2 from, Vector2 to, double fromRadius, double toRadius)
{
    return tube({{from, fromRadius}, {to, toRadius}});
}

Shape stem(Vector2 from, Vector2 bend, Vector2 to, double fromRadius, double toRadius)
{
    constexpr int pieces = 10;
    std::vector<Joint> joints;
    for (int i = 0; i <= pieces; ++i) {
        const double share = double(i) / pieces;
        joints.push_back(
            {lerp(lerp(from, bend, share), lerp(bend, to, share), share), std::lerp(fromRadius, toRadius, share)});
    }
    return tube(std::move(joints));
}

Shape leaf(Vector2 base, Vector2 tip, double halfWidth, double curl)
{
    const double length = (tip - base).length();
    const Vector2 along = (tip - base).normalized();
    const Vector2 left{along.y, -along.x};
    Shape shape{base, base, [=](Vector2 point) -> Slope {
                    const double share = (point - base).dot(along) / length;
                    if (!(share > 0 && share < 1))
                        return std::nullopt;
                    const double fromRib = (point - base).dot(left) - curl * 4 * share * (1 - share);
                    const double side = fromRib / (halfWidth * std::sin(std::numbers::pi * std::pow(share, 0.8)));
                    if (std::abs(side) > 1)
                        return std::nullopt;
                    return left * (side * 0.45 + std::copysign(0.25, side)) + along * ((share - 0.5) * 0.5);
                }};
    for (const Vector2 end : {base, tip})
        include(shape, end, halfWidth + std::abs(curl));
    return shape;
}

Shape polygon(std::vector<Vector2> corners, Vector2 slope)
{
    Shape shape{corners.front(), corners.front(), {}};
    for (const Vector2 corner : corners)
        include(shape, corner);
    shape.slopeAt = [corners = std::move(corners), slope](Vector2 point) {
        bool inside = false;
        Vector2 from = corners.back();
        for (const Vector2 to : corners) {
            if ((from.y > point.y) != (to.y > point.y) &&
                point.x < std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
                inside = !inside;
            from = to;
        }
        return inside ? Slope(slope) : std::nullopt;
    };
    return shape;
}

Shape rectangle(Vector2 topLeft, Vector2 size, Vector2 slope)
{
    return polygon({topLeft, topLeft + Vector2{size.x, 0}, topLeft + size, topLeft + Vector2{0, size.y}}, slope);
}

Shape operator|(Shape front, Shape back)
{
    include(front, back.low);
    include(front, back.high);
    front.slopeAt = [first = std::move(front.slopeAt), second = std::move(back.slopeAt)](Vector2 point) {
        const Slope slope = first(point);
        return slope ? slope : second(point);
    };
    return front;
}

Shape operator&(Shape shape, Shape mask)
{
    shape.slopeAt = [whole = std::move(shape.slopeAt), kept = std::move(mask.slopeAt)](Vector2 point) {
        return kept(point) ? whole(point) : std::nullopt;
    };
    return shape;
}

Shape operator-(Shape shape, Shape hole)
{
    shape.slopeAt = [whole = std::move(shape.slopeAt), cut = std::move(hole.slopeAt)](Vector2 point) {
        return cut(point) ? std::nullopt : whole(point);
    };
    return shape;
}

} // namespace sprout::art
