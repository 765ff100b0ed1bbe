#include "assets/source/scenery/stages/Island.h"

#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {
namespace {

double depthAt(const Island& island, double x)
{
    const double out = std::min(1.0, std::abs(x) / (island.width / 2.0));
    return island.cliff + island.belly * (1 - out * out) * (0.8 + 0.55 * noise(x / 34, 0, island.seed));
}

/// Where the turf's hanging fringe ends.
double fringeAt(const Island& island, int x)
{
    const double scallop = std::abs(wave(x / 15.0 + noise(x / 17.0, 3, island.seed) * 0.4));
    return std::min(7.0, 2 + island.cliff * 0.3) + (1 - scallop) * 4.5 + noise(x / 21.0, 7, island.seed) * 2.5;
}

QRgb earthAt(const Island& island, int x, int y)
{
    const double half = island.width / 2.0;
    if (y < 2 || std::abs(x + 0.5) > half - 2 - y * 0.06 + noise(y / 5.0, x > 0, 1) * 1.6)
        return 0;
    const bool isLarge = island.cliff > 20;
    const Vector2 shift{island.seed * 97.0, 0};
    const Stone stone = stoneAt(Vector2{x + 0.5, y + 0.5} + shift, isLarge ? Vector2{21, 13} : Vector2{11, 8});
    const Vector2 centre = stone.centre - shift;
    if (centre.y > depthAt(island, centre.x) - 2 && y > island.cliff - 4)
        return 0;
    const int shadow = y < fringeAt(island, x) + 3 ? 1 : 0;
    if (centre.y < island.cliff * 0.42) {
        const Stone clod = stoneAt({x + 0.5, y + 0.5}, {7, 5});
        if (stone.toEdge < 1.2 && stone.outward.y > 0.5 && y > island.cliff * 0.42)
            return island.soil[1];
        const int tone = 2 + (clod.shade > 0.72 && clod.toEdge > 0.6 ? (clod.outward.y < 0 ? 2 : 1) : 0);
        return island.soil[tone - shadow - (clod.shade < 0.2 && clod.toEdge > 0.8 ? 1 : 0)];
    }
    if (stone.toEdge < 0.65)
        return island.rock[0];
    const double sunk = (y + centre.y) / 2 / (island.cliff + island.belly);
    const double tone = 3.5 - sunk * 2.3 + stone.shade * 0.9 + noise(x / 6.0, y / 3.0, 2) * 0.3;
    return banded(island.rock.tones, std::max(tone + stone.bevel(isLarge ? 2.6 : 1.8) - shadow, 0.7), x, y, 0.2);
}

QRgb turfAt(const Island& island, int x, int y)
{
    const double fringe = fringeAt(island, x);
    if (y < 0 || y > fringe || std::abs(x + 0.5) > island.width / 2.0 - (y == 0 ? 1 : 0))
        return 0;
    if (y < 1 + (speckle(x / 2, 0) > 0.55))
        return island.turf[4];
    if (y < fringeAt(island, x + 400) * 0.55)
        return island.turf[3];
    return island.turf[y > fringe - 1 ? 0 : y > fringe - 3 ? 1 : 2];
}

} // namespace

Canvas drawIsland(const Island& island)
{
    constexpr int room = 40;
    Canvas canvas(island.width + room, island.cliff + island.belly + 2 * room, {(island.width + room) / 2.0, room});
    Random random(island.seed);
    paint(canvas, [&](int x, int y) { return earthAt(island, x, y); });
    paint(canvas, [&](int x, int y) { return turfAt(island, x, y); });
    canvas.outline(mix(ink, island.turf[0], 0.4));
    Canvas rooted(canvas.image().width(), canvas.image().height(), canvas.toPixels({}));
    for (double x = -island.width * 0.36; x < island.width * 0.42; x += random.uniform(12, 64))
        drawRoot(rooted, {x, depthAt(island, x) - 12}, 14 + island.cliff * random.uniform(0.2, 0.7), island.soil,
                 random);
    rooted.paste(canvas.image());
    canvas = rooted;
    for (double x = 9 - island.width / 2.0; x < island.width / 2.0 - 6; x += random.uniform(16, 70))
        drawVine(canvas, {x, 6}, int(random.uniform(0.5, 1.2) * island.cliff) + 4, island.turf);
    return canvas;
}

void drawTufts(Canvas& canvas, const Island& island)
{
    Random random(island.seed, 1);
    for (int x = 4 - island.width / 2; x < island.width / 2 - 4; x += random.between(4, 15)) {
        const double height = random.between(2, 5);
        for (const double side : {-1, 1, 0})
            canvas.line({x + side, -1}, {x + side * 2.4, -height + std::abs(side)}, island.turf[side == 0 ? 3 : 2]);
    }
}

} // namespace sprout::art
