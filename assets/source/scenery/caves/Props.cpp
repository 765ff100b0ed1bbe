#include "assets/source/scenery/caves/Caves.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {
namespace {

constexpr Ramp clearWater{{0x1c3c88, 0x2870d0, 0x48acf4, 0x94e0ff, 0xffffff}};
constexpr Ramp greyStone{{0x241c34, 0x443c54, 0x686078, 0x90889c, 0xc0b8c4}};

/// Light behind what is drawn.
Canvas withHalo(const Canvas& figure, Vector2 centre, double radius, QRgb colour)
{
    Canvas canvas(figure.image().width(), figure.image().height(), figure.toPixels({}));
    glow(canvas, centre, radius, colour, 0.5);
    canvas.paste(figure.image());
    return canvas;
}

/// Piece 0 is the left end, 1 the middle and 2 the right end. All are cut from one root, whose shape repeats.
Canvas drawRootLedge(int piece)
{
    constexpr double half = caveTile * 1.5;
    Canvas whole(caveTile * 3, 26, {half, 4});
    paint(whole, [](int x, int y) -> QRgb {
        const double fromEnd = half - 1 - std::abs(x + 0.5);
        const double thickness = std::min(7.5 + wave(double(x) / caveTile), 2 + fromEnd * 0.7);
        if (fromEnd < 0 || y < 0 || y > thickness)
            return 0;
        const bool isTwist = (x + y * 2 + 120) % 12 < 2 && y > 0;
        return woodBrown[int(4.4 - y / thickness * 3) - (isTwist ? 1 : 0)];
    });
    whole.outline();
    Canvas canvas(caveTile, 26, {caveTile / 2.0, 4});
    canvas.paste(whole.image(), -piece * caveTile);
    canvas.fill(stem({0, 8}, {piece * 3.0 - 4, 12}, {1, 14.0 + piece * 2}, 1, 0.4), woodBrown[2]);
    canvas.draw(leaf({4, 4}, {9 - piece * 4.0, 11}, 2.2), leafGreen);
    return canvas;
}

Canvas drawThorns()
{
    constexpr Ramp bramble{{0x2c1030, 0x5c1c48, 0x942c58, 0xc84c68, 0xf08c8c}};
    Canvas canvas(caveTile, 22, {caveTile / 2.0, 20});
    for (const Vector2 tip : {Vector2{-9.5, -13}, {8.5, -14}, {-3.5, -18}, {3.5, -12}}) {
        const Vector2 foot{tip.x * 0.8, -1};
        const Shape spike =
            polygon({foot - Vector2{3.2, 0}, tip - Vector2{0.5, 0}, tip + Vector2{0.6, 0}, foot + Vector2{3.2, 0}});
        canvas.fill(spike, bramble[2]);
        canvas.fill(spike & polygon({foot, tip, tip - Vector2{9, 0}, foot - Vector2{9, 0}}), bramble[4]);
        canvas.fill(spike & ball(tip, 5), 0xfff0e0);
    }
    for (const double bow : {-8, 3})
        canvas.draw(stem({-13, -2}, {-6, bow - 1}, {0, -2}, 2, 2) | stem({0, -2}, {6, bow - 1}, {13, -2}, 2, 2),
                    bramble);
    canvas.outline();
    return canvas;
}

Canvas drawPickup(double phase, QRgb halo, const std::function<void(Canvas&)>& draw)
{
    Canvas canvas(34, 34, {17, 29});
    const Vector2 centre{0, std::round(wave(phase) * 1.6) - 11};
    canvas.placed(centre, 0, {1, 1}, [&] { draw(canvas); });
    canvas.outline();
    return withHalo(canvas, centre, 15 + wave(phase), halo);
}

void drawBerry(Canvas& canvas)
{
    canvas.draw(capsule({0, -1}, {0, 4.5}, 6, 2.5), berryRed, {.lift = 0.3});
    for (const Vector2 seed : {Vector2{-3, 0}, {0, 1}, {3, -1}, {-2, 3}, {2, 3}, {0, 5}})
        dot(canvas, seed, sunGold[4]);
    for (const Vector2 tip : {Vector2{-7, -4}, {7, -4}, {2, -11}})
        canvas.draw(leaf({0, -6}, tip, 2), leafGreen, {.lift = 0.7});
}

void drawDew(Canvas& canvas)
{
    canvas.draw(ball({0, 2}, 5.6) | capsule({0, 1}, {0.5, -8}, 4.6, 0.6), clearWater);
    canvas.fill(ellipse({-2, 0}, {1.1, 2.2}, -20), clearWater[4]);
    canvas.fill(stem({0, 6}, {3, 5.6}, {4, 3}, 0.6, 0.6), clearWater[3]);
}

/// A stone arch round a whirl of light.
Canvas drawExit(double phase)
{
    static constexpr std::array<QRgb, 5> light{0xb8502c, 0xf08c30, 0xffc850, 0xffeca0, 0xfffff0};
    constexpr Vector2 hub{0, -27};
    Canvas canvas(88, 76, {44, 70});
    paint(canvas, [&](int x, int y) -> QRgb {
        const Vector2 from = Vector2{x + 0.5, y + 0.5} - Vector2{0, -22};
        if (y >= 0 || std::abs(from.x) > 18 || (y < hub.y && (Vector2{x + 0.5, y + 0.5} - hub).length() > 18))
            return 0;
        const double whirl = wave(degreesOf(from) / 120 + from.length() / 16 + phase);
        return banded(light, 5 - from.length() / 6.5 + whirl * 0.7, x, y);
    });
    drawMirrored(canvas, 0, [&] {
        for (const double y : {-4, -13, -22})
            canvas.draw(ellipse({20, y}, {5.4, 5.2}), greyStone, {.lift = 0.3});
        for (const double degrees : {12, 38, 64})
            canvas.draw(ellipse(hub + polar(degrees, 20), {5.4, 5}, degrees), greyStone, {.lift = 0.3});
    });
    canvas.draw(ellipse(hub + Vector2{0, -20}, {6.5, 6.5}), greyStone, {.lift = 0.6});
    canvas.fill(polygon({{-4, -50}, {4, -50}, {0, -44}}), sunGold[4]);
    drawVine(canvas, {-19, -42}, 24, leafGreen);
    drawVine(canvas, {21, -36}, 14, leafGreen);
    canvas.outline();
    return withHalo(canvas, hub, 42 + wave(phase), 0xffc860);
}

Canvas drawFloorDecor(int kind)
{
    // Dimmed, so that none of it passes for a pick-up.
    const auto dimmed = [](const Stratum& stratum) { return stratum.gem.fadedTo(greyStone[1], 0.3); };
    const Ramp teal = dimmed(strata[1]);
    const Ramp violet = dimmed(strata[2]);
    Canvas canvas(40, 36, {20, 30});
    if (kind < 2) {
        const Ramp cap = kind == 0 ? dimmed(strata[0]) : teal;
        drawMushroom(canvas, {-2, 0}, 13, -1, cap);
        drawMushroom(canvas, {5, 0}, 8, 2, cap);
    } else if (kind < 4) {
        for (const auto& [x, length] : {std::pair{-3.0, 11.0}, {3.5, 9}, {0, 17}})
            drawCrystal(canvas, {x, 1}, 88 - x * 8, {length, 5.5}, kind == 2 ? violet : teal);
    } else if (kind == 4) {
        canvas.draw(ellipse({-2, -3}, {6, 4.4}), greyStone);
        canvas.draw(ellipse({5, -1.5}, {3.6, 2.6}), greyStone);
        canvas.draw(ellipse({-8, -1}, {2.2, 1.8}), greyStone);
    } else {
        for (const double degrees : {45, 135, 70, 108})
            canvas.draw(leaf({0, 1}, polar(degrees, 14), 2.2, (degrees - 90) / -20), strata[1].moss);
    }
    canvas.outline();
    return kind > 0 && kind < 4 ? withHalo(canvas, {0, -8}, 18, (kind == 2 ? violet : teal)[3]) : canvas;
}

Canvas drawCeilingDecor(int kind)
{
    Canvas canvas(36, 44, {18, 2});
    Random random(4);
    if (kind == 0) {
        drawRoot(canvas, {-4, 0}, 28, woodBrown.fadedTo(woodBrown[4], 0.2), random);
        drawRoot(canvas, {5, 0}, 16, woodBrown.fadedTo(woodBrown[4], 0.2), random);
    } else if (kind == 1) {
        for (const Vector2 tip : {Vector2{5, 11}, {-7, 8}, {-1, 19}})
            canvas.draw(capsule({tip.x, -2}, tip, 2 + tip.y / 8, 0.7), greyStone, {.lift = -0.4});
        canvas.outline();
    } else if (kind == 2) {
        drawVine(canvas, {-4, -1}, 28, strata[1].moss);
        drawVine(canvas, {5, -1}, 16, strata[1].moss);
    } else {
        // The threads of glow-worms.
        for (const Vector2 bead : {Vector2{-6.5, 14.5}, {0.5, 26.5}, {6.5, 18.5}}) {
            canvas.line({bead.x, -1}, bead, 0x4c7890);
            glow(canvas, bead, 8, 0x90f0e0, 0.55);
            canvas.fill(ball(bead, 1.5), 0xd8fff0);
        }
    }
    return canvas;
}

Canvas drawWarmLight()
{
    Canvas canvas = centred(96, 96);
    glow(canvas, {}, 52, 0xffcc80, 0.36);
    return canvas;
}

} // namespace

Clips drawCaveProps()
{
    return {variants("root", 3, drawRootLedge),
            still("thorns", drawThorns()),
            looping("berry", 8, 120, [](double phase) { return drawPickup(phase, berryRed[3], drawBerry); }),
            looping("dew", 8, 120, [](double phase) { return drawPickup(phase, clearWater[3], drawDew); }),
            looping("exit", 8, 100, drawExit),
            variants("decor-floor", 6, drawFloorDecor),
            variants("decor-ceiling", 4, drawCeilingDecor),
            still("glow", drawWarmLight())};
}

} // namespace sprout::art
