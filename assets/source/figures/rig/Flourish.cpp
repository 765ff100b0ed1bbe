#include "assets/source/figures/rig/Flourish.h"

#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

Shape crescent(Vector2 centre, Vector2 radii, double fromDegrees, double toDegrees, double thickness)
{
    constexpr int pieces = 32;
    std::vector<Vector2> corners(2 * pieces + 2);
    for (int i = 0; i <= pieces; ++i) {
        const double share = double(i) / pieces;
        const Vector2 way = polar(std::lerp(fromDegrees, toDegrees, share));
        const Vector2 rim{way.x * radii.x, way.y * radii.y};
        const double depth = thickness * wave(std::pow(share, 1.9) / 2);
        corners[std::size_t(i)] = centre + rim;
        corners[std::size_t(2 * pieces + 1 - i)] = centre + rim * (1 - depth / std::max(radii.x, radii.y));
    }
    return polygon(std::move(corners));
}

} // namespace

Shape star(Vector2 centre, double radius, double innerRadius, int points, double degrees)
{
    std::vector<Vector2> corners;
    for (int i = 0; i < points; ++i) {
        corners.push_back(centre + polar(degrees + 360.0 * i / points, radius));
        corners.push_back(centre + polar(degrees + 360.0 * (i + 0.5) / points, innerRadius));
    }
    return polygon(std::move(corners));
}

Shape hoop(Vector2 centre, Vector2 radii, double thickness)
{
    return ellipse(centre, radii) - ellipse(centre, radii * std::max(0.01, 1 - thickness / std::max(radii.x, radii.y)));
}

Drawing swipe(Vector2 centre, Vector2 radii, double fromDegrees, double toDegrees, double thickness, const Ramp& light)
{
    return [=](Canvas& canvas) {
        outlined(canvas, light[1], [&](Canvas& layer) {
            layer.fill(crescent(centre, radii, fromDegrees, toDegrees, thickness), light[2]);
            layer.fill(crescent(centre, radii, fromDegrees, toDegrees, thickness * 0.72), light[3]);
            layer.fill(crescent(centre, radii, fromDegrees, toDegrees, thickness * 0.42), light[4]);
        });
    };
}

Drawing streaks(Vector2 from, Vector2 to, double halfWidth, const Ramp& light)
{
    return [=](Canvas& canvas) {
        const Vector2 across = rotated((to - from).normalized(), 90) * halfWidth;
        outlined(canvas, light[1], [&](Canvas& layer) {
            for (const auto& [side, start, end] : {std::array{-1.0, 0.3, 0.85}, {0.0, 0.0, 1.0}, {1.0, 0.18, 0.75}}) {
                const Vector2 tip = lerp(from, to, end) + across * side;
                const Vector2 tail = lerp(from, to, start) + across * side;
                layer.fill(leaf(tip, tail, side == 0 ? std::min(halfWidth * 0.45, 3.0) : 1.1), light[3]);
                layer.line(tip, lerp(tip, tail, 0.7), light[4]);
            }
        });
    };
}

Drawing flash(Vector2 centre, double radius, const Ramp& light, double degrees)
{
    return [=](Canvas& canvas) {
        outlined(canvas, light[1], [&](Canvas& layer) {
            for (const auto& [tone, size] : {std::pair{2, 1.0}, {3, 0.8}, {4, 0.58}}) {
                const double reach = radius * size;
                layer.fill(star(centre, reach * 1.1, reach * 0.38, 4, degrees) |
                               star(centre, reach * 0.78, reach * 0.38, 4, degrees + 45),
                           light[tone]);
            }
        });
    };
}

Drawing glint(Vector2 centre, double radius, const Ramp& light)
{
    return [=](Canvas& canvas) {
        const Vector2 middle{std::floor(centre.x) + 0.5, std::floor(centre.y) + 0.5};
        outlined(canvas, light[2],
                 [&](Canvas& layer) { layer.fill(star(middle, radius, radius * 0.3, 4, 0), light[4]); });
    };
}

Drawing halo(Vector2 centre, Vector2 radii, double thickness, const Ramp& light)
{
    return [=](Canvas& canvas) {
        canvas.fill(hoop(centre, radii, thickness), light[2]);
        canvas.fill(hoop(centre, radii, thickness * 0.6), light[4]);
    };
}

Drawing rays(Vector2 centre, double fromRadius, double toRadius, int count, const Ramp& light, double degrees)
{
    return [=](Canvas& canvas) {
        outlined(canvas, light[1], [&](Canvas& layer) {
            for (int i = 0; i < count; ++i) {
                const Vector2 way = polar(degrees + 360.0 * i / count) * (i % 2 == 0 ? 1 : 0.85);
                layer.fill(leaf(centre + way * toRadius, centre + way * fromRadius,
                                std::min(0.7 + (toRadius - fromRadius) / 14, 2.2)),
                           light[i % 2 == 0 ? 4 : 3]);
            }
        });
    };
}

Drawing sunBall(Vector2 centre, double radius, double degrees)
{
    return [=](Canvas& canvas) {
        using materials::fire;
        outlined(canvas, fire[0], [&](Canvas& layer) {
            const bool large = radius > 30;
            const int flames = large ? 16 : 8;
            const double reach = radius * (large ? 1.03 : 1.25);
            const double halfWidth = radius * (large ? 2 : 1.45) / flames;
            for (int i = 0; i < flames; ++i) {
                const Vector2 way = polar(degrees + 360.0 * i / flames, reach);
                layer.fill(leaf(centre + way * 0.4, centre + way, halfWidth, -radius * 0.07), fire[1]);
                layer.fill(leaf(centre + way * 0.4, centre + way * 0.88, halfWidth * 0.65, -radius * 0.05), fire[2]);
            }
            layer.fill(ball(centre, radius * 0.67), fire[2]);
            layer.draw(ball(centre, radius * 0.6), fire, {.lift = 0.95, .edge = Edge::None, .grain = large ? 0.4 : 0});
        });
    };
}

} // namespace sprout::art
