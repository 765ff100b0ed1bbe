#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Glasshouse.h"
#include "assets/source/scenery/stages/Landscape.h"
#include "assets/source/scenery/stages/Stages.h"

namespace sprout::art {
namespace {

constexpr Ramp terracotta{{0x40203a, 0x70323c, 0x9c4a42, 0xc06a4c, 0xe4966a}};
constexpr Ramp limestone{{0x4c3450, 0x8c6c7c, 0xc0a09c, 0xe8ccb4, 0xfff2d8}};
constexpr Ramp glazedTile{{0x1c2c50, 0x205074, 0x2c7c90, 0x54b0ac, 0xc4ecd8}};
constexpr Ramp ivy{{0x163040, 0x1c544c, 0x2c7c54, 0x54a858, 0x9cd470}};
constexpr int bedHalfWidth = 216;

QRgb masonryAt(const Ramp& ramp, int x, int y, QSize block, double tone)
{
    const int row = y / block.height();
    const int along = x + 1000 + row % 2 * block.width() / 2;
    const int across = along % block.width();
    const int down = y % block.height();
    if (across == 0 || down == block.height() - 1)
        return mix(ramp[0], ramp[1], 0.3);
    const double bevel = down == 0 || across == 1 ? 0.8 : down == block.height() - 2 ? -0.5 : 0;
    const double wear = speckle(along / block.width(), row) * 0.7 + noise(x / 5.0, y / 3.0) * 0.25;
    return banded(ramp.tones, tone + bevel + wear, x, y, 0.15);
}

QRgb friezeAt(int x, int y)
{
    constexpr int side = 12;
    const int across = (x + bedHalfWidth) % side;
    if (across == 0 || y == side - 1)
        return glazedTile[0];
    const int fromMiddle = std::abs(across - 6) + std::abs(y - 5);
    if (fromMiddle <= 1)
        return sunGold[3];
    return glazedTile[(fromMiddle == 4 ? 4 : fromMiddle < 4 ? 1 : fromMiddle > 7 ? 3 : 2) - (y < 2 ? 1 : 0)];
}

/// An arched recess with a potted plant in it.
void drawNiche(Canvas& canvas, double x, const Ramp& flowers, Random& random)
{
    canvas.placed({x, 48}, 0, {1, 1}, [&] {
        const auto arch = [](double radius) { return ball({}, radius) | rectangle({-radius, 0}, {2 * radius, 28}); };
        canvas.fill(arch(21), terracotta[0]);
        canvas.fill(arch(20), limestone[2]);
        canvas.fill(arch(20) - ball({1, 2}, 20) - rectangle({-19, 0}, {40, 30}), limestone[3]);
        for (int degrees = 0; degrees <= 180; degrees += 30)
            canvas.line({}, polar(degrees, 20), limestone[1]);
        canvas.fill(arch(15), 0x281a34);
        canvas.fill(ball({2, 4}, 12) | rectangle({-10, 4}, {25, 24}), 0x3a2440);
        for (const double degrees : {50, 130, 75, 105})
            drawLeaf(canvas, {0, 18}, Vector2{0, 18} + polar(degrees, 20), 3.2, ivy);
        for (const Vector2 at : {Vector2{-6, 5}, {1, -3}, {6, 6}})
            drawBlossom(canvas, at + polar(random.uniform(0, 360), 1.5), 3.6, flowers[3], flowers[1]);
        canvas.draw(capsule({0, 15}, {0, 27}, 7, 5) & rectangle({-8, 17}, {16, 11}), terracotta);
        canvas.draw(capsule({-6, 17}, {6, 17}, 2, 2), terracotta, {.lift = 0.6});
        canvas.draw(capsule({-21, 30}, {21, 30}, 2.4, 2.4), limestone, {.lift = -0.4});
    });
}

/// The raised brick bed that the fight stands on. It reaches below the view.
Canvas drawBed()
{
    Canvas canvas(2 * bedHalfWidth + 24, 170, {bedHalfWidth + 12, 12});
    paint(canvas, [](int x, int y) -> QRgb {
        const double out = std::abs(x + 0.5);
        if (y < 0 || out > bedHalfWidth - (y < 8 ? 0 : 2))
            return 0;
        if (y < 8)
            return masonryAt(limestone, x + 8, y, {36, 8}, 3.1);
        if (y < 20)
            return friezeAt(x, y - 8);
        if (out > bedHalfWidth - 16 - (y - 20) / 12 % 2 * 8)
            return masonryAt(limestone, int(out) + 14, y - 20, {400, 12}, 1.9);
        return masonryAt(terracotta, x, y - 20, {14, 6}, 2.1);
    });
    Random random(8);
    for (int i = -2; i <= 2; ++i)
        drawNiche(canvas, i * 76, i % 2 ? sunGold : blossomPink, random);
    canvas.outline();
    for (const double x : {-200, -116, -38, 40, 112, 196}) {
        for (int strand = -1; strand <= 1; ++strand)
            drawVine(canvas, {x + strand * 6, 7}, random.between(12, 56), ivy);
        for (const double degrees : {170, 10, 215, 325, 270}) {
            const Vector2 base = Vector2{x, 5} + polar(degrees, 3);
            canvas.draw(leaf(base, base + polar(degrees + random.uniform(-14, 14), 9), 3), ivy, {.lift = 0.5});
        }
    }
    glaze(canvas, [](int x, int y) { return veil(0x241a40, std::min(0.8, (y - 30) / 120.0), x, y); });
    return canvas;
}

/// Slats hung on two chains of `chainLength`.
Canvas drawShelf(int width, int chainLength)
{
    const double half = width / 2.0;
    Canvas canvas(width + 16, chainLength + 44, {half + 8, double(chainLength)});
    drawMirrored(canvas, 0, [&] {
        canvas.fill(polygon({{half - 16, 6}, {half - 6, 6}, {half - 8, 11}, {half - 14, 11}}), woodBrown[1]);
    });
    paint(canvas, [&](int x, int y) -> QRgb {
        if (y < 0 || y > 7 || std::abs(x + 0.5) > half)
            return 0;
        const int grain = noise(x / 16.0, y / 1.3, width) > 0.3 ? 1 : 0;
        return y == 0 ? limestone[4] : woodBrown[y < 3 ? 4 : y < 7 ? 3 - grain : 1];
    });
    canvas.outline();
    drawMirrored(canvas, 0, [&] {
        const double x = half - 10.5;
        for (double y = -3; y > -chainLength; y -= 6) {
            canvas.fill(rectangle({x - 1.5, y - 2}, {3, 4}) - rectangle({x - 0.5, y - 1}, {1, 2}), 0x30244c);
            canvas.line({x, y - 4}, {x, y - 3}, 0xb088a0);
        }
        canvas.fill(rectangle({x - 2.5, 0}, {5, 8}), glazedTile[1]);
        canvas.fill(rectangle({x - 2.5, 0}, {5, 1}) | ball({x, 4.5}, 0.8), glazedTile[4]);
    });
    Random random(width);
    for (double x = 20 - half; x < half - 14; x += random.uniform(14, 34)) {
        drawVine(canvas, {x, 6}, random.between(8, 24), ivy);
        drawFoliage(canvas, {x, 7}, {5, 2.5}, ivy, 3, random);
        drawBlossom(canvas, {x + 2, 9}, 2.8, blossomPink[1], blossomPink[4]);
    }
    return canvas;
}

/// Swings from its origin.
Canvas drawBasket(double phase)
{
    Canvas canvas(70, 190, {35, 0});
    const Vector2 at{std::round(wave(phase) * 3), 132};
    const Ramp leaves = ivy.fadedTo(0x483c78, 0.35);
    const Ramp flowers = blossomPink.fadedTo(0x685098, 0.25);
    Random random(2);
    canvas.line({}, at - Vector2{0, 24}, 0x30244c);
    for (const double x : {-12, 0, 12})
        canvas.line(at - Vector2{0, 24}, at + Vector2{x, 0}, 0x30244c);
    canvas.placed(at, 0, {1, 1}, [&] {
        canvas.draw(ball({}, 13) & rectangle({-13, 0}, {26, 13}), terracotta.fadedTo(0x483c78, 0.3),
                    {.edge = Edge::Rim});
        for (const double x : {-14, -8, 7, 13})
            drawVine(canvas, {x, 0}, random.between(20, 44), leaves, wave(phase - 0.2) * 4);
        for (const double x : {0, -9, 9})
            drawFoliage(canvas, {x, x == 0 ? -6.0 : -2.0}, {9, 6}, leaves, 4, random);
        for (const Vector2 bloom : {Vector2{-12, -3}, {-4, -9}, {5, -7}, {12, -1}, {-1, -1}})
            drawBlossom(canvas, bloom, 3, flowers[3], flowers[1]);
    });
    return canvas;
}

/// Big leaves that crowd a bottom corner of the view. `side` is -1 for the left and 1 for the right.
Canvas drawThicket(double phase, double side)
{
    constexpr Ramp jungle{{0x141c38, 0x18344a, 0x1e5058, 0x2c7064, 0x58987c}};
    Canvas canvas(270, 180, {135, 110});
    Random random(side > 0 ? 3 : 14);
    canvas.placed({}, 0, {-side, 1}, [&] {
        canvas.fill(ellipse({0, 40}, {134, 56}), jungle[0]);
        for (int i = 0; i < 5; ++i)
            drawFrond(canvas, {-40.0 + i * 22, 0}, polar(110 - i * 14 + wave(phase + i * 0.2) * 1.5, 98 - i * 9),
                      jungle);
        for (int i = 0; i < 24; ++i) {
            const Vector2 base{-90.0 + i % 8 * 23 + random.uniform(-6, 6), std::floor(i / 8.0) * 30 - 10 + i % 8 * 2};
            const double degrees = 135 - i % 8 * 11 + random.uniform(-22, 22) + wave(phase + i * 0.3) * 1.5;
            drawLeaf(canvas, base, base + polar(degrees, random.uniform(38, 52)), random.uniform(8, 12),
                     jungle.fadedTo(jungle[0], i / 40.0), random.uniform(-5, 5));
        }
    });
    return canvas;
}

Canvas drawButterfly(double phase)
{
    Canvas canvas = centred(14, 12);
    const double open = 0.65 + 0.35 * wave(phase);
    drawMirrored(canvas, 0.5, [&] {
        canvas.fill(ellipse({0.5 + 2.6 * open, -1.5}, {2.6 * open, 2}, 30), 0x8ce4f4);
        canvas.fill(ellipse({0.5 + 1.8 * open, 1.6}, {1.8 * open, 1.5}), 0x5ca4e8);
    });
    canvas.line({0, -1}, {0, 2}, 0x30244c);
    return canvas;
}

} // namespace

Clips drawGreenhouse()
{
    return {still("hall", drawGlasshouse()),
            still("bed", drawBed()),
            still("wide-shelf", drawShelf(140, 208 + bleed)),
            still("shelf", drawShelf(96, 144 + bleed)),
            looping("ventilator", 8, 110, drawVentilator),
            looping("basket", 12, 260, drawBasket),
            looping("left-thicket", 6, 380, [](double phase) { return drawThicket(phase, -1); }),
            looping("right-thicket", 6, 420, [](double phase) { return drawThicket(phase, 1); }),
            looping("butterfly", 4, 80, drawButterfly),
            looping("pollen", 36, 170, [](double phase) { return drawMote(phase, 0xffe8c0); })};
}

} // namespace sprout::art
