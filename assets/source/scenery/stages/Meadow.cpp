#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Island.h"
#include "assets/source/scenery/stages/Landscape.h"
#include "assets/source/scenery/stages/Stages.h"

namespace sprout::art {
namespace {

constexpr Ramp dayCloud{{0xaec4ec, 0xc2d4f4, 0xdde6f8, 0xecf0fa, 0xfffdf4}};
constexpr Ramp loam{{0x38202c, 0x58322e, 0x7e4c34, 0x9e663e, 0xc48c56}};
constexpr Ramp sandstone{{0x2c2036, 0x4a3846, 0x6e5456, 0x987a68, 0xc4a686}};
constexpr QRgb morningHaze = 0xc2e2e2;

Canvas drawMorningSky()
{
    static constexpr std::array<QRgb, 10> blues{0x3a68cc, 0x4078d6, 0x4a8ae0, 0x589ce8, 0x6aaeee,
                                                0x80c0f0, 0x9ad0f0, 0xb6def0, 0xd2eaea, 0xecf2de};
    Canvas canvas = backdrop();
    paint(canvas, [](int x, int y) {
        const double arch = std::pow((x - 320) / 320.0, 2) * 0.4;
        const double wisp = noise(x / 110.0, y / 7.0) * 0.3;
        return banded(blues, 0.6 + y / 24.0 - arch + wisp, x, y);
    });
    glow(canvas, {118, 74}, 92, 0xfff6d0, 0.62);
    canvas.fill(ball({118, 74}, 16), 0xfdf4c4);
    canvas.fill(ball({118, 74}, 13), 0xfffff0);

    Random random(11);
    constexpr Ramp bank{{0xb4d2ee, 0xb8d4f0, 0xcadef4, 0xdae6f6, 0xf8f6f0}};
    drawCloud(canvas, {560, 214}, {290, 122}, bank, random);
    drawCloud(canvas, {40, 216}, {270, 92}, bank, random);
    drawCloud(canvas, {300, 222}, {320, 58}, bank, random);
    haze(canvas, 0xe2eee6, 176, 236);
    return canvas;
}

Canvas drawCloudRow(int seed, Vector2 scale, const Ramp& ramp)
{
    Canvas canvas(800, 84);
    Random random(seed);
    for (const Vector2 foot : {Vector2{100, 56}, {330, 76}, {500, 44}, {690, 68}}) {
        const Vector2 size{random.uniform(90, 140) * scale.x, random.uniform(28, 40) * scale.y};
        drawCloud(canvas, {foot.x, foot.y * scale.y}, size, ramp, random);
    }
    return canvas;
}

Canvas drawRange()
{
    constexpr int base = 272;
    constexpr Ramp rock{{0x7890cc, 0x94acdc, 0xa6bce4, 0xb4c6ee, 0xf6f6fa}};
    Canvas canvas = backdrop();
    for (const Mountain& mountain :
         {Mountain{{-10, 186}, 1.5}, {{150, 180}, 1.4, 9}, {{505, 176}, 1.4, 10}, {{650, 190}, 1.6}})
        drawMountain(canvas, mountain, rock.fadedTo(morningHaze, 0.38), base);
    for (const Mountain& mountain : {Mountain{{412, 160}, 1.15, 20}, {{338, 138}, 1.15, 32}, {{246, 172}, 1.25, 14}})
        drawMountain(canvas, mountain, rock, base);
    haze(canvas, morningHaze, 186, 268);
    return canvas;
}

double hillTop(int hill, double x)
{
    const double out = std::min(1.2, std::abs(x - 320) / 300);
    return 250 + hill * 19 - out * out * (20 + hill * 2) + noise(x / 85, hill * 3.1, 8) * 9;
}

/// A patchwork of fields with hedges between them.
void drawHill(Canvas& canvas, int hill, Random& random)
{
    const double distance = 0.68 - hill * 0.12;
    const Ramp fields = Ramp{{0x2c7868, 0x4c9c62, 0x68b45e, 0x90c860, 0xd0d468}}.fadedTo(0x9ccce0, distance);
    const Ramp trees = Ramp{{0x1e5c5c, 0x287060, 0x3a8c60, 0x5aa862, 0x84c468}}.fadedTo(0x96c8d8, distance);
    paint(canvas, [&](int x, int y) -> QRgb {
        const double below = y - hillTop(hill, x);
        if (below < 0 || y > 362)
            return 0;
        const Stone field = stoneAt({x + below * 1.6, below + hill * 90}, {46.0 + hill * 9, 9.0 + hill * 3});
        if (below < 1.2)
            return mix(fields[3], 0xf4f8d0, 0.3);
        if (field.toEdge < 0.5 + speckle(x / 2, y) * 0.5)
            return trees[2];
        const bool furrow = field.shade > 0.55 && (x + y * 2) % 5 == 0;
        return mix(fields[1 + int(field.shade * 3.7)], fields[0], furrow ? 0.18 : 0);
    });
    for (double x = -bleed; x < viewWidth + bleed; x += random.uniform(3, 9)) {
        if (noise(x / 42, hill * 5.3, 2) < 0.14)
            continue;
        const Vector2 foot{x, hillTop(hill, x) + random.uniform(1, 6)};
        const double size = random.uniform(2.6, 4) + hill * 1.1;
        if (random.chance(0.25))
            drawPine(canvas, foot, size * 3, trees[1], trees[3]);
        else
            drawFoliage(canvas, foot - Vector2{0, size * 0.6}, {size, size * 0.9}, trees, 2, random);
    }
}

void drawCottage(Canvas& canvas, Vector2 foot)
{
    canvas.placed(foot, 0, {1, 1}, [&] {
        canvas.fill(rectangle({-7, -6}, {14, 7}), 0xb4bcd0);
        canvas.fill(polygon({{-7, 1}, {-7, -6}, {-3, -11}, {1, -6}, {1, 1}}), 0xf4eedc);
        canvas.fill(rectangle({3, -14}, {2, 4}), 0x9c8ca0);
        canvas.fill(polygon({{-4, -12}, {5, -12}, {9, -5}, {1, -5}}), 0xc87c78);
        canvas.line({-8, -6}, {-4, -12}, 0xa86470);
        canvas.fill(rectangle({-4, -3}, {2, 4}) | rectangle({3, -3}, {2, 2}), 0x6c749c);
    });
}

Canvas drawValley()
{
    Canvas canvas = backdrop();
    Random random(3);
    for (int hill = 0; hill < 4; ++hill) {
        drawHill(canvas, hill, random);
        if (hill == 1)
            for (const double x : {590, 612, 14})
                drawCottage(canvas, {x, std::round(hillTop(hill, x)) + 5});
    }
    return canvas;
}

Canvas drawWindmill(double phase)
{
    Canvas canvas(64, 72, {32, 66});
    const Shape tower = polygon({{-8, 0}, {-5, -30}, {5, -30}, {8, 0}}) | ellipse({}, {8, 2});
    canvas.fill(tower, 0xf4eedc);
    canvas.fill(tower & polygon({{3, 3}, {1, -30}, {9, -30}, {9, 3}}), 0xb4bcd0);
    canvas.fill(polygon({{-7, -29}, {-4, -36}, {0, -39}, {4, -36}, {7, -29}}), 0xc87c78);
    canvas.fill(rectangle({-3, -5}, {4, 7}) | rectangle({-2, -16}, {2, 3}), 0x6c749c);
    for (int sail = 0; sail < 4; ++sail) {
        canvas.placed({0, -30}, (sail - phase) * 90, {1, 1}, [&] {
            canvas.fill(rectangle({6, 0}, {19, 7}), 0x9c94b0);
            canvas.fill(rectangle({7, 0}, {17, 6}), 0xfffaec);
            for (const double x : {12, 18})
                canvas.line({x, 0}, {x, 5}, 0xd0ccd8);
            canvas.line({}, {25, 0}, 0x80688a);
        });
    }
    canvas.fill(ball({0, -30}, 2), 0x685478);
    return canvas;
}

Canvas drawWoods()
{
    constexpr Ramp canopy{{0x1e4c5c, 0x256064, 0x2f7868, 0x44926a, 0x6cb070}};
    Canvas canvas = backdrop();
    Random random(9);
    canvas.fill(rectangle({-bleed, 356}, {viewWidth + 2 * bleed, 2 * bleed}), canopy[0]);
    for (int row = 0; row < 4; ++row) {
        const Ramp ramp = row == 0 ? canopy.fadedTo(0x78b8c0, 0.34) : canopy.fadedTo(0x16384a, (row - 1) * 0.3);
        for (double x = -bleed; x < viewWidth + bleed + 20; x += random.uniform(24, 38) + row * 4) {
            const double rise = std::min(46.0, std::pow(std::abs(x - 320) / 320, 3) * 40);
            const Vector2 at{x, 352 + row * 19 - rise + random.uniform(-6, 6)};
            drawCrown(canvas, at, random.uniform(18, 24) + row * 4, ramp, 3.5 + row * 0.6, random);
        }
    }
    return canvas;
}

Canvas drawBirds(double phase)
{
    Canvas canvas = centred(60, 30);
    for (const Vector2 at : {Vector2{16, 0}, {2, -7}, {-4, 6}, {-19, -3}}) {
        const double lift = wave(phase + at.x / 23) * 2;
        for (const double side : {-1, 1}) {
            const Vector2 elbow = at + Vector2{side * 2, -1 - lift / 2};
            canvas.line(at, elbow, 0x3c5498);
            canvas.line(elbow, at + Vector2{side * 4, -lift}, 0x3c5498);
        }
    }
    return canvas;
}

Canvas drawPetal(double phase)
{
    Canvas canvas = centred(8, 8);
    canvas.fill(ellipse({}, {2.2, 1.1 + 0.4 * wave(phase * 2)}, phase * 180), blossomPink[phase < 0.5 ? 4 : 3]);
    return canvas;
}

/// Its flowers nod in the wind.
SheetClip flowering(const QString& name, const Island& island)
{
    Canvas ground = drawIsland(island);
    drawTufts(ground, island);
    return looping(name, 4, 320, [&](double phase) {
        constexpr std::array<QRgb, 4> petals{0xffffff, 0xff8cb0, 0xffe060, 0xb89cff};
        Canvas canvas = ground;
        Random random(island.seed, 2);
        for (int x = 8 - island.width / 2; x < island.width / 2 - 6; x += random.between(5, 34)) {
            const double height = random.between(3, 9);
            const Vector2 head{x + 0.5 + wave(phase - x / 90.0) * height / 9, -height};
            canvas.line({x + 0.5, -1}, head, leafGreen[1]);
            drawBlossom(canvas, head, height > 6 ? 2.8 : 1.5, petals[random.between(0, 3)], sunGold[2]);
        }
        return canvas;
    });
}

} // namespace

Clips drawMeadow()
{
    return {still("sky", drawMorningSky()),
            still("far-clouds", drawCloudRow(2, {0.7, 0.32}, dayCloud.fadedTo(0x80bcf0, 0.45))),
            still("clouds", drawCloudRow(7, {0.9, 0.85}, dayCloud)),
            still("mountains", drawRange()),
            still("valley", drawValley()),
            still("woods", drawWoods()),
            flowering("island", {488, 37, 18, leafGreen, loam, sandstone, 1}),
            flowering("left-ledge", {84, 11, 8, leafGreen, loam, sandstone, 2}),
            flowering("right-ledge", {84, 11, 8, leafGreen, loam, sandstone, 3}),
            flowering("top-ledge", {84, 11, 8, leafGreen, loam, sandstone, 4}),
            looping("windmill", 12, 130, drawWindmill),
            looping("birds", 6, 110, drawBirds),
            looping("petal", 8, 120, drawPetal)};
}

} // namespace sprout::art
