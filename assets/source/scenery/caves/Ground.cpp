#include "assets/source/scenery/caves/Caves.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {
namespace {

constexpr int allSolid = 15;
/// A frame knows nothing of edges farther away than this, so light must die out within it.
constexpr double litDepth = caveTile / 2.0;

/// The way from a point to the nearest quarter of the plane that is solid, or that is open.
Vector2 wayTo(bool solid, int corners, Vector2 point)
{
    Vector2 nearest{caveTile, caveTile};
    for (int corner = 0; corner < 4; ++corner) {
        const Vector2 way{corner & 1 ? std::max(0.0, -point.x) : std::min(0.0, -point.x),
                          corner & 2 ? std::max(0.0, -point.y) : std::min(0.0, -point.y)};
        if (bool(corners >> corner & 1) == solid && way.length() < nearest.length())
            nearest = way;
    }
    return nearest;
}

/// How far inside the ground a point is, or below 0 how far outside. Averaging rounds the corners.
double depthInGround(int corners, Vector2 point)
{
    double sum = 0;
    for (int i = 0; i < 8; ++i) {
        const Vector2 at = point + polar(i * 45, 3);
        sum += wayTo(false, corners, at).length() - wayTo(true, corners, at).length();
    }
    return sum / 8;
}

/// Repeats from tile to tile.
double tileNoise(Vector2 point, int features, int seed)
{
    return loopedNoise(point.x / caveTile, point.y / caveTile, features, seed);
}

QRgb mossAt(const Stratum& stratum, int corners, int x, int y)
{
    const Vector2 point{x + 0.5, y + 0.5};
    const double depth = depthInGround(corners, point);
    const bool facesUp = depthInGround(corners, point + Vector2{0, 1}) - depth > 0.5;
    const double thickness = 4.6 + tileNoise({point.x, 0}, 8, 1) * 1.8 + tileNoise({point.x, 0}, 2, 4) * 1.5;
    const double blade = std::max(0.0, speckle(x, 0, 5) * 9 - 6);
    if (!facesUp || depth > thickness || depth < -1 - blade)
        return 0;
    if (depth < 0)
        return stratum.moss[blade > 0.5 ? 2 : 0];
    return stratum.moss[depth < 1 ? 4 : depth > thickness - 1 ? 1 : depth < thickness * 0.5 ? 3 : 2];
}

QRgb rockAt(const Stratum& stratum, int corners, int x, int y)
{
    const Vector2 point{x + 0.5, y + 0.5};
    const double stoneSize = double(caveTile) / stratum.stonesAcross;
    const Stone stone = stoneAt(point + Vector2{3, 2}, {stoneSize, stoneSize}, stratum.stonesAcross);
    const double depth = depthInGround(corners, point);
    const double surface = std::max(0.0, 1.6 - stone.toEdge) - 0.6;
    if (depth < surface - 1)
        return 0;
    if (depth < surface)
        return opaque(stratum.core);
    const double light = std::pow(std::clamp(1 - depth / litDepth, 0.0, 1.0), 0.55);
    if (stone.toEdge < 0.6)
        return light > 0.55 ? stratum.rock[0] : opaque(stratum.core);
    const std::array tones{stratum.core,    stratum.rock[0], stratum.rock[1],
                           stratum.rock[2], stratum.rock[3], stratum.rock[4]};
    const double tone = light > 0 ? 0.6 + light * (3 + stone.shade * 1.1 + stone.bevel(2) * 1.3) : 0;
    return tone < 1 ? mix(stratum.core, stratum.rock[0], stone.bevel(2) > 0 ? 0.85 : 0.25 + stone.shade * 0.35)
                    : banded(tones, tone, x, y, 0.15);
}

Canvas drawCorner(const Stratum& stratum, int corners)
{
    Canvas canvas = centred(caveTile, caveTile);
    paint(canvas, [&](int x, int y) {
        if (const QRgb moss = mossAt(stratum, corners, x, y))
            return moss;
        const QRgb rock = rockAt(stratum, corners, x, y);
        return rock && mossAt(stratum, corners, x, y - 1) ? stratum.rock[0] : rock;
    });
    return canvas;
}

/// Solid ground, with something small and dim buried in most variants.
Canvas drawFill(const Stratum& stratum, int variant)
{
    Canvas canvas = drawCorner(stratum, allSolid);
    const Ramp buried = stratum.rock.fadedTo(stratum.core, 0.74);
    if (variant == 1) {
        canvas.draw(ellipse({-4, 3}, {4.5, 3}, 20), buried);
        canvas.draw(ellipse({2, 6}, {2.5, 2}), buried);
    } else if (variant == 2) {
        canvas.draw(ellipse({5, -6}, {2.6, 2}, -20), buried);
    } else if (variant == 3) {
        const Ramp gem = stratum.gem.fadedTo(stratum.core, 0.68);
        drawCrystal(canvas, {-3, -1}, 60, {6, 3}, gem);
        dot(canvas, {4, 1}, gem[3]);
    }
    return canvas;
}

} // namespace

Clips drawCaveGround()
{
    Clips clips;
    for (int floor = 1; const Stratum& stratum : strata) {
        clips.push_back(variants(QString("ground-%1").arg(floor), allSolid + 1,
                                 [&](int corners) { return drawCorner(stratum, corners); }));
        clips.push_back(
            variants(QString("fill-%1").arg(floor++), 4, [&](int variant) { return drawFill(stratum, variant); }));
    }
    return clips;
}

} // namespace sprout::art
