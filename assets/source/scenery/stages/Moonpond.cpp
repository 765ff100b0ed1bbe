#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Island.h"
#include "assets/source/scenery/stages/Landscape.h"
#include "assets/source/scenery/stages/NightShore.h"
#include "assets/source/scenery/stages/Stages.h"

namespace sprout::art {
namespace {

constexpr Ramp moonlitMoss{{0x123048, 0x18585c, 0x24887c, 0x4cc09c, 0xc0f8d8}};
constexpr Ramp nightLeaves{{0x0a1028, 0x0e1e3a, 0x14344e, 0x1e5062, 0x3c7c80}};
constexpr Ramp glowingCap{{0x283c88, 0x3470c4, 0x48b0ec, 0x8ce8fc, 0xf0ffff}};

void drawLotus(Canvas& canvas, Vector2 foot, double size)
{
    for (const auto& [degrees, tone] : {std::pair{72, 1}, {108, 1}, {14, 2}, {166, 2}, {48, 3}, {132, 3}, {90, 4}})
        canvas.fill(leaf(foot, foot + polar(degrees, size), size * 0.22), blossomPink[tone]);
}

void drawStoneLantern(Canvas& canvas, double x, const Ramp& stone)
{
    canvas.placed({x, 0}, 0, {1, 1}, [&] {
        canvas.draw(capsule({0, -2}, {0, -12}, 2.6, 2.2), stone);
        canvas.draw(capsule({-4, -1.5}, {4, -1.5}, 1.6, 1.6) | capsule({-5, -12}, {5, -12}, 1.6, 1.6), stone);
        canvas.fill(rectangle({-5, -21}, {10, 8}), stone[1]);
        canvas.fill(rectangle({-3, -20}, {6, 6}), sunGold[3]);
        canvas.fill(rectangle({-2, -18}, {4, 4}), sunGold[4]);
        canvas.draw(ball({0, -27.5}, 1.8), stone);
        canvas.fill(polygon({{-10, -22}, {-8, -20}, {8, -20}, {10, -22}, {5, -23}, {0, -27}, {-5, -23}}), stone[2]);
        canvas.line({-9, -23}, {-1, -26}, stone[4]);
    });
}

SheetClip drawMossyIsland()
{
    const Island island{360,
                        38,
                        14,
                        moonlitMoss,
                        {{0x14142c, 0x24203e, 0x342c50, 0x463a60, 0x605078}},
                        {{0x12142e, 0x262c52, 0x3c4874, 0x5a6c98, 0x8ca4c4}},
                        6};
    Canvas ground = drawIsland(island);
    drawTufts(ground, island);
    const std::vector<Vector2> mushrooms{{-150, 31}, {-143, 33}, {-64, 40}, {18, 28}, {25, 30}, {104, 38}, {160, 27}};
    for (std::size_t i = 0; i < mushrooms.size(); ++i)
        drawMushroom(ground, mushrooms[i], i % 3 == 1 ? 7 : 10, i % 2 ? 2 : -2, glowingCap);
    for (const double x : {-160, 160})
        drawStoneLantern(ground, x, island.rock.fadedTo(0xa8b4d8, 0.25));
    return looping("island", 4, 300, [&](double phase) {
        Canvas canvas = ground;
        for (const double x : {-160, 160})
            glow(canvas, {x, -17}, 21 + wave(phase + x / 640) * 1.5, 0xffc870, 0.55);
        for (const Vector2 foot : mushrooms)
            glow(canvas, foot - Vector2{0, 7}, 14 + wave(phase + foot.x / 200) * 1.5, 0x70d8ff, 0.35);
        return canvas;
    });
}

/// A giant lily pad seen from the side, with its upturned rim and the ribs beneath.
Canvas drawLilyPlatform(double phase)
{
    constexpr double half = 44;
    constexpr Ramp underside{{0x281840, 0x4c2858, 0x783c70, 0xa8588c, 0xd888a8}};
    Canvas canvas(104, 60, {52, 16});
    canvas.draw(stem({0, 10}, {wave(phase) * 3, 18}, {wave(phase - 0.2) * 4, 26}, 2.4, 0.8), moonlitMoss,
                {.lift = -0.5});
    canvas.fill(ellipse({0, 5}, {half - 4, 8}), underside[1]);
    for (int rib = -4; rib <= 4; ++rib)
        canvas.line({rib * 1.5, 12}, {rib * 9.5, 6}, underside[3]);
    canvas.erase(rectangle({-half, -8}, {2 * half, 8}));
    paint(canvas, [](int x, int y) -> QRgb {
        const int pleat = (x + 44) % 8;
        if (y < 0 || y > (pleat == 0 ? 5 : 6) || std::abs(x + 0.5) > half - y * 0.5)
            return 0;
        return moonlitMoss[y < 2 ? 4 - y : pleat == 0 || y == 6 ? 1 : pleat < 3 ? 3 : 2];
    });
    canvas.outline();
    drawLotus(canvas, {32, 1}, 9);
    const Vector2 bulb{wave(phase - 0.2) * 4, 27};
    glow(canvas, bulb, 10, 0x90f0ff, 0.5);
    canvas.draw(ball(bulb, 2.4), glowingCap, {.lift = 1, .edge = Edge::None});
    return canvas;
}

/// Boughs that hang into a top corner of the view. `side` is -1 for the left and 1 for the right.
Canvas drawWillow(double phase, double side)
{
    Canvas canvas(230, 210, {side < 0 ? bleed : 230.0 - bleed, bleed});
    Random random(side < 0 ? 21 : 22);
    canvas.placed({}, 0, {-side, 1}, [&] {
        for (const double shade : {0.45, 0.0}) {
            const Ramp ramp = nightLeaves.fadedTo(0x1c2858, shade);
            for (double x = -50; x < 140; x += random.uniform(7, 15)) {
                const int length = int((140 - std::max(0.0, x) * 0.8) * random.uniform(0.5, 1));
                drawVine(canvas, {x, random.uniform(-8, 0)}, length, ramp, wave(phase + x / 160) * length / 32);
            }
        }
        canvas.fill(ellipse({-20, -40}, {150, 44}), nightLeaves[0]);
        for (double x = -50; x < 140; x += 22)
            drawCrown(canvas, {x, 8 - x * 0.16}, 24, nightLeaves, 5, random);
    });
    return canvas;
}

/// Rushes in a bottom corner of the view.
Canvas drawReeds(double phase, double side)
{
    Canvas canvas(200, 180, {side < 0 ? bleed : 200.0 - bleed, 180 - bleed});
    Random random(side < 0 ? 31 : 35);
    canvas.placed({}, 0, {-side, 1}, [&] {
        for (double x = -50; x < 110; x += random.uniform(2, 6)) {
            const double height = (100 - std::max(0.0, x) * 0.75) * random.uniform(0.4, 1);
            const Vector2 foot{x, bleed};
            const Vector2 tip{x + random.uniform(-14, 22) + wave(phase + x / 120) * height / 36, -height};
            if (random.chance(0.25)) {
                canvas.fill(stem(foot, {x, -height / 2}, tip, 1, 0.6), nightLeaves[2]);
                const Vector2 down = (Vector2{x, -height / 2} - tip).normalized();
                canvas.draw(capsule(tip + down * 5, tip + down * 15, 2, 2.2), woodBrown.fadedTo(0x181c48, 0.62));
            } else {
                canvas.draw(stem(foot, {x, -height * 0.6}, tip, 3.4, 0.4), nightLeaves,
                            {.lift = -0.5, .edge = Edge::None});
            }
        }
    });
    return canvas;
}

Canvas drawFloatingLilies()
{
    Canvas canvas = backdrop();
    Random random(12);
    for (int i = 0; i < 44; ++i) {
        const double near = i / 44.0;
        const Vector2 at{random.uniform(-30, viewWidth + 30), waterLine + 16 + near * 104};
        if (std::abs(at.x - moonX) < 46)
            continue;
        const Vector2 radii = Vector2{7, 1.7} * (1 + near * 1.7);
        const Ramp ramp = moonlitMoss.fadedTo(0x1c3468, 0.7 - near * 0.2);
        const Shape notch =
            polygon({at, at + Vector2{radii.x, radii.y * 0.4}, at + Vector2{radii.x * 0.7, radii.y * 1.2}});
        canvas.fill(ellipse(at + Vector2{0, 1.5}, radii), 0x101c44);
        canvas.fill(ellipse(at, radii) - notch, ramp[3]);
        canvas.fill(ellipse(at + Vector2{0, 0.6}, radii - Vector2{0.5, 0.4}) - notch, ramp[2]);
        if (i % 4 == 1) {
            glow(canvas, at - Vector2{0, 3}, 12 + near * 10, 0xff9cd0, 0.35);
            drawLotus(canvas, at, 5 + near * 6);
        }
    }
    return canvas;
}

Canvas drawMist()
{
    constexpr int width = 512;
    Canvas canvas(width, 36);
    paint(canvas, [](int x, int y) {
        const double thickness = 0.55 + loopedNoise(double(x) / width, y / 70.0, 8, 3) * 0.7;
        return veil(0x9cbcec, (thickness - std::abs(y - 18) / 17.0) * 0.32, x, y, 0.06);
    });
    return canvas;
}

Canvas drawNightCloud()
{
    Canvas canvas(520, 44);
    Random random(17);
    constexpr Ramp silver{{0x28346c, 0x2c3870, 0x384884, 0x445894, 0x7088bc}};
    drawCloud(canvas, {110, 40}, {170, 18}, silver, random);
    drawCloud(canvas, {400, 20}, {120, 13}, silver, random);
    return canvas;
}

} // namespace

Clips drawMoonpond()
{
    // Tallest first, which keeps the sheet small.
    return {still("night", drawNightShore()),
            looping("left-willow", 6, 440, [](double phase) { return drawWillow(phase, -1); }),
            looping("right-willow", 6, 470, [](double phase) { return drawWillow(phase, 1); }),
            looping("moonlight", 8, 150, drawMoonlightOnWater),
            looping("left-reeds", 6, 380, [](double phase) { return drawReeds(phase, -1); }),
            looping("right-reeds", 6, 410, [](double phase) { return drawReeds(phase, 1); }),
            still("lilies", drawFloatingLilies()),
            drawMossyIsland(),
            looping("waterfall", 8, 80, drawShoreWaterfall),
            looping("star", 12, 190, drawTwinkle),
            looping("lily", 8, 200, drawLilyPlatform),
            still("clouds", drawNightCloud()),
            still("mist", drawMist()),
            looping("firefly", 36, 130, [](double phase) { return drawMote(phase, 0xdcff88); })};
}

} // namespace sprout::art
