#include "assets/source/scenery/caves/Caves.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {
namespace {

constexpr int farSide = 320;
constexpr int nearSide = 448;

/// A rough wall, lit in patches, that glints here and there.
Canvas drawFarWall(const Stratum& stratum, int seed)
{
    constexpr int stones = 10;
    constexpr double stoneSize = double(farSide) / stones;
    Canvas canvas(farSide, farSide);
    paint(canvas, [&](int x, int y) {
        const Stone stone = stoneAt({x + 0.5, y + 0.5}, {stoneSize, stoneSize / 2}, stones);
        const Vector2 at = lerp({double(x), double(y)}, stone.centre, 0.75) / farSide;
        const double light = 3.3 + loopedNoise(at.x, at.y, 2, seed) * 1.5 + loopedNoise(at.x, at.y, 4, seed) * 0.7;
        const QRgb face = banded(stratum.air.tones, std::max(2.0, light), x, y, 0.3);
        if (stone.toEdge < 0.7)
            return mix(face, stratum.air[1], 0.55);
        return mix(face, stone.bevel(2.2) > 0 ? stratum.air[4] : stratum.air[1], stone.bevel(2.2) ? 0.25 : 0);
    });
    Random random(seed);
    for (int i = 0; i < 26; ++i) {
        const Vector2 at{random.between(8, farSide - 8) + 0.5, random.between(8, farSide - 8) + 0.5};
        glow(canvas, at, i % 3 ? 3 : 7, stratum.gem[3], 0.22);
        dot(canvas, at, mix(stratum.air[4], stratum.gem[3], 0.5));
    }
    return canvas;
}

/// The middle and the half width of one of the columns that run from top to bottom.
Vector2 columnAt(int column, double y, int seed)
{
    const double down = y / nearSide;
    const double ledge = loopedNoise(column * 0.3, std::floor(y / 7) * 7 / nearSide, 32, seed) * 2.5;
    return {(column + 0.5) * nearSide / 2 + loopedNoise(column * 0.37, down, 2, seed) * 34,
            23 + wave(down * 2 + column * 0.4) * 13 + loopedNoise(column * 0.3, down, 8, seed) * 5 + ledge};
}

void drawColumns(Canvas& canvas, const Stratum& stratum, int seed)
{
    for (const int column : {0, 1}) {
        paint(canvas, [&](int x, int y) -> QRgb {
            const Vector2 span = columnAt(column, y, seed);
            const double side = (x - span.x) / span.y;
            if (std::abs(side) > 1)
                return 0;
            const double furrow = loopedNoise(side * 0.4, double(y) / nearSide, 8, seed);
            if ((side + 1) * span.y < 1.5)
                return mix(stratum.air[4], stratum.gem[2], 0.12);
            if (std::abs(furrow) < 0.05)
                return mix(stratum.air[0], stratum.core, 0.3);
            return banded(stratum.air.tones, std::min(2.5, 0.9 - side * 1.2 + furrow * 0.9), x, y, 0.2);
        });
    }
}

/// What grows from a column, towards +x: roots in the loam, giant fungi in the clay and crystals in the deep.
void drawGrowth(Canvas& canvas, int floor, Random random)
{
    const Stratum& stratum = strata[floor - 1];
    const Ramp dim = stratum.gem.fadedTo(stratum.air[1], floor == 2 ? 0.7 : 0.62);
    const double size = random.uniform(0.7, 1.2);
    if (floor == 1) {
        const Ramp bark{{stratum.air[0], stratum.air[0], stratum.air[0], stratum.air[1], stratum.air[1]}};
        const Vector2 elbow = Vector2{52, 26} * size;
        canvas.draw(stem({-8, -14}, Vector2{30, -4} * size, elbow, 8, 2.6), bark, {.edge = Edge::None});
        drawRoot(canvas, elbow, 44, bark, random);
        for (const double x : {14, 30})
            drawVine(canvas, {x * size, x * 0.3}, random.between(24, 60), stratum.moss.fadedTo(stratum.air[1], 0.8));
    } else if (floor == 2) {
        for (const double scale : {size, size * 0.55}) {
            const Vector2 neck = Vector2{30, -34} * scale + Vector2{0, (size - scale) * 26};
            const Vector2 radii = Vector2{24, 14} * scale;
            canvas.draw(stem({-6, 8}, {neck.x, 8}, neck, 5 * scale, 3 * scale), stratum.air,
                        {.lift = -2, .edge = Edge::None});
            canvas.draw(ellipse(neck, radii) & rectangle(neck - radii, {radii.x * 2, radii.y}), dim,
                        {.lift = -0.5, .edge = Edge::None});
            canvas.fill(ellipse(neck, {radii.x, radii.y * 0.2}), dim[0]);
            for (const Vector2 spot : {Vector2{-12, -6}, {2, -9}, {13, -5}})
                canvas.fill(ellipse(neck + spot * scale, Vector2{2.6, 1.6} * scale), dim[4]);
        }
    } else {
        for (const auto& [degrees, length] : {std::pair{68.0, 40.0}, {8, 34}, {38, 64}})
            drawCrystal(canvas, {-8, 0}, degrees + random.uniform(-8, 8), Vector2{length, 7 + length / 6} * size, dim);
    }
}

Canvas drawNearShapes(int floor)
{
    Canvas canvas(nearSide, nearSide);
    drawWrapped(canvas, [&] {
        for (int i = 0; i < 8; ++i) {
            const double y = i * nearSide / 8.0 + speckle(i, floor) * 30;
            const Vector2 span = columnAt(i % 2, y, floor);
            const double side = i / 2 % 2 ? -1 : 1;
            canvas.placed({span.x + side * (span.y - 3), y}, 0, {side, 1},
                          [&] { drawGrowth(canvas, floor, Random(i, floor)); });
        }
    });
    drawColumns(canvas, strata[floor - 1], floor);
    return canvas;
}

} // namespace

Clips drawCaveBackdrops()
{
    Clips clips;
    for (int floor = 1; floor <= int(strata.size()); ++floor) {
        clips.push_back(still(QString("far-%1").arg(floor), drawFarWall(strata[floor - 1], floor)));
        clips.push_back(still(QString("near-%1").arg(floor), drawNearShapes(floor)));
    }
    return clips;
}

} // namespace sprout::art
