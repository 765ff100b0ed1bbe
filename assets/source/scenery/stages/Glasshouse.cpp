#include "assets/source/scenery/stages/Glasshouse.h"

#include "assets/source/scenery/paint/Clips.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Landscape.h"

namespace sprout::art {
namespace {

constexpr Ramp iron{{0x3c2c5c, 0x4e386c, 0x66467c, 0x94608e, 0xd8909c}};
constexpr double axis = viewWidth / 2.0;
constexpr double springLine = 150; ///< Where the arches leave their columns.

void drawSunset(Canvas& canvas)
{
    static constexpr std::array<QRgb, 10> dusk{0x4c4490, 0x5e4c9c, 0x7856a6, 0x9462ac, 0xb26eac,
                                               0xd07ea8, 0xe090ac, 0xeca6b4, 0xf6bcbc, 0xfcd6c8};
    paint(canvas, [](int x, int y) { return banded(dusk, y / 25.0 + noise(x / 90.0, y / 6.0) * 0.4, x, y); });
    glow(canvas, {axis, 236}, 160, 0xfff0dc, 0.7);
    canvas.fill(ball({axis, 236}, 38), 0xfff4e0);
    Random random(4);
    constexpr Ramp rose{{0xb874ac, 0xc47cac, 0xdc90ac, 0xeca4b0, 0xffc8b8}};
    for (const Vector2 foot : {Vector2{90, 132}, {420, 112}, {236, 168}, {570, 166}, {-10, 184}})
        drawCloud(canvas, foot, {random.uniform(130, 170), random.uniform(22, 32)}, rose, random);
    for (const int ridge : {0, 1}) {
        paint(canvas, [&](int x, int y) {
            const double top = 238 + ridge * 12 - std::abs(x - axis) * 0.07 + roughNoise(x / 60.0, ridge * 4) * 9;
            return y > top ? opaque(ridge ? 0xb47ca8 : 0xd898ac) : 0;
        });
    }
}

Shape ring(Vector2 centre, double radius, double width)
{
    return ball(centre, radius) - ball(centre, radius - width);
}

/// A round-headed window with a fanlight. Its panes are cut out of `wall` and its glazing bars go on `bars`.
void drawWindow(Canvas& wall, Canvas& bars, double middle, double radius, int panes)
{
    const Vector2 hub{middle, springLine};
    const Shape above = rectangle({middle - radius - 9, springLine - radius - 9}, {2 * radius + 18, radius + 9});
    wall.fill(ring(hub, radius + 8, 8) & above, iron[2]);
    wall.fill(ring(hub, radius + 6, 3) & above, iron[0]);
    for (double degrees = 0; degrees < 180; degrees += 420 / radius)
        dot(wall, hub + polar(degrees, radius + 4.5), iron[3]);
    wall.erase((ball(hub, radius) & above) | rectangle({middle - radius, springLine}, {2 * radius, 150}));

    for (const double share : {0.36, 0.68})
        bars.fill(ring(hub, radius * share, 1.6) & above, iron[2]);
    for (int i = 0; i < panes * 2; ++i) {
        const Vector2 pane = hub + polar((i + 0.5) * 90 / panes, radius * 0.84);
        const double halfWidth = 2 + radius / 24;
        const bool isBlue = std::min(i, panes * 2 - 1 - i) % 2 == 0;
        bars.fill(leaf(lerp(hub, pane, 0.8), lerp(hub, pane, 1.2), halfWidth + 1.2), iron[2]);
        bars.fill(leaf(lerp(hub, pane, 0.83), lerp(hub, pane, 1.17), halfWidth), isBlue ? 0x7880cc : 0xc878b0);
        bars.line(lerp(hub, pane, 0.8), lerp(hub, pane, 1.1), iron[2]);
        const double degrees = i * 90.0 / panes;
        bars.line(hub + polar(degrees, radius * (i % 2 ? 0.68 : 0.36)), hub + polar(degrees, radius), iron[2]);
    }
    const QRgb faint = mix(iron[3], 0xe6a0ac, 0.35);
    for (int i = 1; i < panes; ++i)
        bars.fill(rectangle({middle - radius + 2 * radius * i / panes, springLine}, {1, 150}), faint);
    for (const double y : {springLine, 190.0, 230.0})
        bars.line({middle - radius, y}, {middle + radius, y}, faint);
}

void drawColumn(Canvas& canvas, double x)
{
    canvas.draw(capsule({x, springLine}, {x, 330}, 7, 8), iron, {.lift = -0.7, .edge = Edge::Rim});
    for (const double flute : {-3, 2})
        canvas.line({x + flute, springLine}, {x + flute, 330}, iron[1]);
    for (const auto& [y, half] : {std::pair{12.0, 7.0}, {4, 8}, {-1, 11}})
        canvas.draw(capsule({x - half, springLine + y}, {x + half, springLine + y}, 2.6, 2.6), iron, {.lift = -0.3});
}

void drawIronwork(Canvas& canvas)
{
    Canvas wall = backdrop();
    Canvas bars = backdrop();
    // Above the arches, dark glass in a diamond lattice.
    paint(wall, [](int x, int y) -> QRgb {
        const int out = int(std::abs(x + 0.5 - axis));
        if (y > 300)
            return 0;
        const bool isBar = (out + y + 180) % 18 < 2 || (out - y + 360) % 18 < 2;
        return isBar || y > springLine
                   ? iron[0]
                   : translucent(0x2c2458, 0.7 + 0.2 * speckle((out + y + 180) / 18, (out - y + 360) / 18));
    });
    drawWindow(wall, bars, axis, 126, 6);
    drawMirrored(wall, axis, [&] {
        constexpr Vector2 centre{axis + 154, 58};
        wall.fill(ball(centre, 19), iron[2]);
        wall.fill(ball(centre, 16), iron[0]);
        for (int petal = 0; petal < 8; ++petal)
            wall.fill(leaf(centre, centre + polar(petal * 45, 16), 3), petal % 2 ? 0x5c70ac : 0x9c5c98);
        wall.fill(ball(centre, 3.5), 0xc890a0);
    });
    for (const double side : {-1, 1})
        for (const double out : {200, 332})
            drawWindow(wall, bars, axis + side * out, 58, 3);
    for (const double out : {-266, -134, 134, 266})
        drawColumn(wall, axis + out);
    canvas.paste(bars.image());
    paint(canvas, [&](int x, int y) {
        const int across = (x + y + 200) % 132;
        return wall.pixel(x + bleed, y + bleed) == 0 && (across < 13 || (across > 17 && across < 21))
                   ? translucent(0xffffff, 0.08)
                   : 0;
    });
    paint(canvas, [&](int x, int y) { return wall.pixel(x + bleed, y + bleed); });
}

void drawPalm(Canvas& canvas, Vector2 foot, Vector2 head, double size, const Ramp& ramp)
{
    const Vector2 bend{foot.x, (foot.y + head.y) / 2};
    for (int i = 0; i < 30; ++i) {
        const double share = i / 30.0;
        const Vector2 at = lerp(lerp(foot, bend, share), lerp(bend, head, share), share);
        canvas.draw(ellipse(at, {size * (0.085 - share * 0.03), 4}), ramp, {.lift = -1, .edge = Edge::None});
    }
    for (const double degrees : {-24, 204, 74, 114, 42, 146, 10, 174})
        drawFrond(canvas, head, polar(degrees, size), ramp);
}

} // namespace

Canvas drawGlasshouse()
{
    Canvas canvas = backdrop();
    drawSunset(canvas);
    drawIronwork(canvas);

    constexpr Ramp palms{{0x2c2c5c, 0x303c6c, 0x34527c, 0x46708c, 0x6c90a0}};
    const Ramp distant = Ramp{{0x6c5494, 0x785c9c, 0x8868a4, 0x9470a8, 0xb084b0}};
    drawPalm(canvas, {130, 300}, {146, 206}, 32, distant);
    drawPalm(canvas, {520, 300}, {500, 198}, 36, distant);
    Random random(6);
    for (double x = -bleed; x < viewWidth + bleed; x += random.uniform(16, 30)) {
        const Vector2 at{x, 274 - std::abs(x - axis) * 0.06 + random.uniform(-4, 4)};
        for (const double degrees : {60, 95, 125})
            drawFrond(canvas, at, polar(degrees, random.uniform(22, 36)), distant);
        drawCrown(canvas, at + Vector2{0, 8}, 20, distant, 4, random);
    }
    drawPalm(canvas, {14, 310}, {40, 168}, 58, palms);
    drawPalm(canvas, {632, 310}, {604, 182}, 54, palms);
    canvas.fill(rectangle({-bleed, 296}, {viewWidth + 2 * bleed, 130}), palms[0]);
    for (double x = -bleed; x < viewWidth + bleed; x += random.uniform(22, 34))
        for (const double y : {296, 326})
            drawCrown(canvas, {x, y + random.uniform(-6, 6)}, 24, palms.fadedTo(0x604c94, y < 300 ? 0.45 : 0), 5,
                      random);
    return canvas;
}

Canvas drawVentilator(double phase)
{
    constexpr int blades = 6;
    Canvas canvas = centred(64, 64);
    for (int blade = 0; blade < blades; ++blade)
        canvas.draw(leaf({}, polar((blade + phase) * 360 / blades, 25), 4.5, 3), iron, {.edge = Edge::None});
    canvas.fill(ring({}, 29, 3), iron[2]);
    canvas.fill(ring({}, 27, 1), iron[4]);
    canvas.draw(ball({}, 4.5), iron);
    return canvas;
}

} // namespace sprout::art
