#include "assets/source/scenery/ui/Interface.h"

#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/ui/Glyphs.h"
#include "assets/source/scenery/ui/Lettering.h"
#include "assets/source/scenery/ui/Palette.h"

namespace sprout::art {
namespace {

Shape roundedBox(Vector2 topLeft, Vector2 size, double radius)
{
    const Vector2 centre = topLeft + size / 2;
    return {topLeft, topLeft + size, [=](Vector2 point) {
                const Vector2 beyond{std::max(0.0, std::abs(point.x - centre.x) - size.x / 2 + radius),
                                     std::max(0.0, std::abs(point.y - centre.y) - size.y / 2 + radius)};
                return beyond.length() <= radius ? std::optional(Vector2{}) : std::nullopt;
            }};
}

enum class Press { Idle, Hover, Down };

Canvas drawButton(Press press)
{
    constexpr Ramp lit{{0x143c3a, 0x1f6040, 0x2f8440, 0x5cb446, 0xb4e468}};
    const Ramp ramp = press == Press::Idle ? woodBrown : lit.fadedTo(lit[0], press == Press::Down ? 0.35 : 0);
    const double top = press == Press::Down ? -8 : -10;
    Canvas canvas = centred(132, 22);
    canvas.fill(roundedBox({-63, -6}, {126, 16}, 4), ramp[0]);
    canvas.fill(roundedBox({-63, top}, {126, 18}, 4), ramp[1]);
    canvas.fill(roundedBox({-63, top}, {125, 17}, 4), ramp[3]);
    canvas.fill(roundedBox({-62, top + 2}, {124, 15}, 3), ramp[2]);
    glaze(canvas, [&](int x, int y) {
        const bool onFace = std::abs(x) < 60 && y > top + 2 && y < top + 16;
        return onFace && noise(x / 24.0, (y - top) / 1.6, 4) > 0.38 ? translucent(ramp[1], 0.4) : 0;
    });
    canvas.line({-59, top}, {58, top}, ramp[4]);
    drawMirrored(canvas, 0, [&] {
        if (press == Press::Idle) {
            canvas.fill(ball({57, top + 10}, 1.6), ramp[0]);
            canvas.fill(ball({57, top + 9}, 1.6), ramp[4]);
            return;
        }
        canvas.draw(leaf({60, top + 12}, {51, top + 3}, 2.8), leafGreen, {.lift = 1});
        canvas.draw(leaf({59, top + 13}, {64, top + 1}, 2.6), leafGreen, {.lift = 1});
    });
    canvas.outline(uiInk);
    return canvas;
}

Canvas drawCursor(double phase)
{
    Canvas canvas = centred(20, 18);
    const double flap = wave(phase);
    canvas.placed({std::round(wave(phase + 0.25)), 0.5}, 0, {1, 1}, [&] {
        canvas.draw(leaf({-1, 0}, polar(135 + flap * 10, 10), 2.6), leafGreen, {.lift = 1});
        canvas.draw(leaf({-1, 0}, polar(225 - flap * 10, 10), 2.6), leafGreen, {.lift = 0.6});
        canvas.draw(capsule({0, 0}, {6.5, 0}, 3.7, 0.7), sunGold, {.lift = 0.7});
    });
    canvas.outline(uiInk);
    return canvas;
}

Canvas drawArrow(bool pressed)
{
    Canvas canvas = centred(18, 22);
    const Ramp& ramp = pressed ? leafGreen : sunGold;
    const auto head = [](Vector2 at, double size) {
        return polygon({at + Vector2{-6, -9} * size, at + Vector2{-3.5, -9} * size, at + Vector2{7, -0.8} * size,
                        at + Vector2{7, 0.8} * size, at + Vector2{-3.5, 9} * size, at + Vector2{-6, 9} * size});
    };
    const Vector2 at = pressed ? Vector2{1, 1} : Vector2{0, -1};
    canvas.fill(head({at.x, 1}, 1), ramp[0]);
    canvas.fill(head(at, 1), ramp[2]);
    canvas.fill(head(at, 1) & rectangle({-9, -11}, {18, 11 + at.y}), ramp[4]);
    canvas.fill(head(at - Vector2{1, 0}, 0.68), ramp[3]);
    canvas.outline(uiInk);
    return canvas;
}

/// A tree stump.
Canvas drawPedestal()
{
    Canvas canvas(100, 50, {50, 14});
    canvas.fill(rectangle({-40, 0}, {80, 19}) | ellipse({0, 19}, {42, 10}), woodBrown[1]);
    drawMirrored(canvas, 0, [&] {
        canvas.fill(stem({35, 8}, {37, 20}, {46, 24}, 5, 2) | stem({18, 16}, {19, 26}, {25, 31}, 6, 2), woodBrown[1]);
    });
    glaze(canvas, [](int x, int y) {
        const double furrow = noise(x / 2.6, y / 16.0, 3);
        return banded(woodBrown.tones, furrow < -0.3 ? 0 : 1.9 - x / 60.0 + furrow - y / 50.0, x, y, 0);
    });
    canvas.fill(ellipse({0, 1}, {41, 10}), woodBrown[0]);
    canvas.fill(ellipse({0, 0}, {41, 10}), woodBrown[3]);
    for (int ring = 0; ring < 5; ++ring) {
        const Vector2 radii = Vector2{38, 8.6} * (1 - ring * 0.2);
        canvas.fill(ellipse({}, radii), ring ? 0xc48c50 : 0xf4d08c);
        canvas.fill(ellipse({}, radii - Vector2{1.6, 0.8}), woodBrown[4]);
    }
    Random random(5);
    for (const Vector2 at : {Vector2{-38, 4}, {-31, 8}, {-22, 10}, {37, 6}, {-38, 23}, {-6, 29}, {4, 30}})
        drawFoliage(canvas, at, {6, 3.4}, leafGreen, 3, random);
    drawVine(canvas, {-29, 10}, 14, leafGreen);
    drawMushroom(canvas, {36, 28}, 11, 1, berryRed);
    drawMushroom(canvas, {29, 31}, 7, -1, berryRed);
    canvas.outline(uiInk);
    return canvas;
}

/// A heart.
Canvas drawLife(const Ramp& ramp)
{
    constexpr std::array rows{".33.32.", "3432222", "3322221", "2222221", ".22211.", "..211..", "...1..."};
    Canvas canvas = centred(9, 9);
    for (int y = 0; y < 7; ++y)
        for (int x = 0; x < 7; ++x)
            if (rows[y][x] != '.')
                canvas.setPixel(x + 1, y + 1, ramp[rows[y][x] - '0']);
    canvas.outline(uiInk);
    return canvas;
}

Canvas drawPortraitFrame()
{
    Canvas canvas = centred(38, 38);
    canvas.fill(roundedBox({-18, -18}, {36, 36}, 2), woodBrown[2]);
    canvas.fill(roundedBox({-18, -18}, {35, 35}, 2), woodBrown[4]);
    canvas.fill(rectangle({-17, -17}, {34, 34}), woodBrown[3]);
    for (const double y : {-18, 13})
        drawMirrored(canvas, 0, [&] { canvas.fill(roundedBox({13, y}, {5, 5}, 2), sunGold[y < 0 ? 4 : 3]); });
    canvas.outline(uiInk);
    canvas.erase(rectangle({-16, -16}, {32, 32}));
    return canvas;
}

} // namespace

Clips drawFont()
{
    SheetClip glyphs{"glyphs"};
    for (const auto& [character, image] : drawGlyphs())
        glyphs.frames.push_back({.image = image, .name = QString::number(character)});
    return {glyphs};
}

Clips drawInterface()
{
    return {still("logo", drawLogo()),
            still("button", drawButton(Press::Idle)),
            still("button-hover", drawButton(Press::Hover)),
            still("button-pressed", drawButton(Press::Down)),
            looping("cursor", 6, 100, drawCursor),
            still("arrow", drawArrow(false)),
            still("arrow-pressed", drawArrow(true)),
            still("vs", drawVersus()),
            still("pedestal", drawPedestal()),
            still("life", drawLife(berryRed)),
            still("life-lost", drawLife({{uiInk, uiPanel, 0x40365e, 0x544878, 0x544878}})),
            still("portrait-frame", drawPortraitFrame())};
}

QImage drawIcon()
{
    Canvas canvas = centred(64, 64);
    canvas.fill(roundedBox({-30, -30}, {60, 60}, 12), uiPanel);
    glaze(canvas,
          [](int x, int y) { return opaque(wave(degreesOf({x + 0.5, y - 9.5}) / 30) > 0 ? 0x5a48a8 : 0x463690); });
    Canvas seedling = centred(64, 64);
    drawSprout(seedling, {-1, -1}, 26, leafGreen);
    seedling.draw(ellipse({0, 10}, {19, 16}), leafGreen, {.lift = 0.4});
    drawMirrored(seedling, 0, [&] {
        const Shape belowBrow = polygon({{1, 9}, {14, 3}, {14, 18}, {1, 18}});
        seedling.fill(ellipse({7.5, 9}, {5.5, 6.5}) & belowBrow, uiInk);
        seedling.fill(ellipse({7.5, 9}, {4.5, 5.5}) & belowBrow, uiCream);
        seedling.fill(ellipse({6.5, 10}, {2.2, 3}), uiInk);
        seedling.fill(capsule({2.5, 8}, {13, 3}, 1.2, 1.2), uiInk);
    });
    seedling.fill(stem({-4, 19}, {1, 22}, {6, 18}, 0.9, 0.9), uiInk);
    seedling.outline(uiInk);
    canvas.paste(seedling.image());
    canvas.outline(uiInk);
    return canvas.image().scaled(256, 256);
}

} // namespace sprout::art
