#include "assets/source/scenery/stages/NightShore.h"

#include "assets/source/scenery/paint/Clips.h"
#include "assets/source/scenery/paint/Plants.h"
#include "assets/source/scenery/paint/Texture.h"
#include "assets/source/scenery/stages/Landscape.h"

namespace sprout::art {
namespace {

constexpr int cliffHeight = 84;

void drawStars(Canvas& canvas)
{
    static constexpr std::array<QRgb, 9> night{0x10123a, 0x141844, 0x1a2050, 0x202a5e, 0x28366e,
                                               0x30447e, 0x3a548e, 0x46669c, 0x547aa8};
    const auto galaxy = [](int x, int y) {
        return 1 - std::abs(y - 150 + x * 0.42 + roughNoise(x / 50.0, y / 40.0) * 22) / 46;
    };
    paint(canvas, [](int x, int y) { return banded(night, y / 26.0 + noise(x / 120.0, y / 9.0) * 0.25, x, y); });
    paint(canvas, [&](int x, int y) {
        return veil(0x9078d8, galaxy(x, y) * (0.2 + roughNoise(x / 18.0, y / 14.0, 6) * 0.12), x, y, 0.06);
    });
    paint(canvas, [&](int x, int y) {
        const bool isStar = speckle(x, y) < 0.004 + std::max(0.0, galaxy(x, y)) * 0.014;
        return isStar ? translucent(0xe4ecff, (0.2 + std::pow(speckle(x, y, 1), 3)) * (1 - y / 230.0)) : 0;
    });
}

void drawMoon(Canvas& canvas)
{
    constexpr Vector2 centre{moonX, 96};
    constexpr double radius = 44;
    static constexpr std::array<QRgb, 4> tones{0xa8bce0, 0xc0d2ec, 0xdce8f4, 0xf6faf4};
    glow(canvas, centre, 140, 0x90b8f0, 0.62);
    paint(canvas, [&](int x, int y) -> QRgb {
        const Vector2 from = (Vector2{x + 0.5, y + 0.5} - centre) / radius;
        if (from.length() > 1)
            return 0;
        const bool isSea = roughNoise(x / 19.0, y / 16.0, 12) > 0.14 && from.length() < 0.93;
        const bool isLimb = (from + Vector2{0.14, 0.12}).length() > 1.03;
        return banded(tones, 3 - isSea - isLimb, x, y);
    });
    for (const auto& [x, y, size] :
         {std::array{-20.0, 14.0, 6.0}, {14, -20, 4}, {18, 18, 5}, {-8, -26, 2.5}, {0, 30, 3}}) {
        canvas.fill(ball(centre + Vector2{x, y}, size), tones[1]);
        canvas.fill(ball(centre + Vector2{x + 0.9, y + 0.9}, size - 0.9), tones[2]);
    }
}

void drawForest(Canvas& canvas)
{
    constexpr Ramp peaks{{0x222e68, 0x324684, 0x3c5490, 0x4c64a4, 0x94b0dc}};
    Canvas land = backdrop();
    for (const Mountain& mountain : {Mountain{{420, 176}, 1.5, 9}, {{170, 168}, 1.4, 10}, {{280, 150}, 1.3, 20}})
        drawMountain(land, mountain, peaks, waterLine);
    haze(land, 0x5c84b4, 184, 254);
    Random random(5);
    for (int row = 0; row < 2; ++row) {
        const QRgb shade = row ? 0x243c6c : 0x3a588c;
        for (double x = -bleed; x < viewWidth + bleed; x += random.uniform(3, 8)) {
            const double height = (random.uniform(14, 26) + noise(x / 50, row * 3) * 12) * (1.25 - row * 0.4);
            drawPine(land, {x, waterLine}, height + std::abs(x - 340) * 0.05, shade, mix(shade, 0x6c98c0, 0.2));
        }
    }
    canvas.paste(land.image());
}

void drawCliffs(Canvas& canvas)
{
    constexpr Ramp crag{{0x161e48, 0x1c2856, 0x243464, 0x304678, 0x486494}};
    constexpr Ramp shrubs{{0x142448, 0x183454, 0x204864, 0x2c6074, 0x48808c}};
    const auto inland = [](double x) { return std::abs(x - viewWidth / 2.0) - 226; };
    const auto top = [&](double x) {
        return waterLine - cliffHeight + std::max(0.0, 30 - inland(x)) * 2.4 + noise(x / 16, 0) * 3;
    };
    paint(canvas, [&](int x, int y) -> QRgb {
        const Stone stone = stoneAt({x + 0.5, y + 0.5}, {12, 26});
        if (y >= waterLine || inland(x) < -20 || y < top(std::lerp(x, stone.centre.x, 0.7)))
            return 0;
        return crag[stone.toEdge < 0.6 ? 0 : 1 + int(stone.shade * 2) + std::max(0, stone.bevel(2.4))];
    });
    Random random(3);
    for (double x = -bleed; x < viewWidth + bleed; x += random.uniform(5, 10)) {
        if (inland(x) < 0)
            continue;
        if (inland(x) > 28 && random.chance(0.6))
            drawPine(canvas, {x, top(x)}, random.uniform(18, 36), shrubs[0], shrubs[2]);
        drawFoliage(canvas, {x, top(x) + 2}, {8, 5}, shrubs, 3, random);
    }
}

/// Mirrors what stands above the water line, rippled and darkening towards the viewer.
void drawPond(Canvas& canvas)
{
    const Canvas above = canvas;
    paint(canvas, [&](int x, int y) -> QRgb {
        const int depth = y - waterLine;
        if (depth < 0)
            return 0;
        const double ripple = noise(x / (14 + depth * 0.2), y / 1.4);
        if (depth == 0 || ripple > 0.78)
            return opaque(depth < 40 ? 0x6890c0 : 0x3c5c9c);
        const int column = std::clamp(x + bleed + int(ripple * (2 + depth * 0.08)), 0, above.image().width() - 1);
        const QRgb mirrored = above.pixel(column, bleed + waterLine - 1 - std::min(depth, 100));
        return mix(mirrored, 0x142058, 0.25 + qAlpha(veil(0, std::min(0.65, depth / 170.0), x, y)) / 255.0);
    });
}

} // namespace

Canvas drawNightShore()
{
    Canvas canvas = backdrop();
    drawStars(canvas);
    drawMoon(canvas);
    drawForest(canvas);
    drawCliffs(canvas);
    drawPond(canvas);
    return canvas;
}

Canvas drawMoonlightOnWater(double phase)
{
    Canvas canvas(130, viewHeight + bleed - waterLine, {65, 0});
    for (int y = 2; y < canvas.image().height(); y += 2 + y / 60) {
        const double swell = wave(phase + speckle(0, y));
        const double half = (10 + y * 0.2) * (0.25 + speckle(1, y) * 0.6 + swell * 0.2);
        const double middle = (speckle(2, y) - 0.5) * (12 + y * 0.25) + wave(phase + y / 17.0) * 2;
        canvas.line({middle - half, double(y)}, {middle + half, double(y)}, 0x6088c4);
        canvas.line({middle - half / 2, double(y)}, {middle + half / 2, double(y)}, swell > 0 ? 0xdcecfc : 0x9cbce8);
    }
    return canvas;
}

Canvas drawShoreWaterfall(double phase)
{
    constexpr Ramp water{{0x34549c, 0x4470b4, 0x6094cc, 0x88bce4, 0xc4e4f8}};
    Canvas canvas(56, cliffHeight + 12, {28, cliffHeight + 2});
    paint(canvas, [&](int x, int y) -> QRgb {
        const double fallen = 1 + y / (cliffHeight - 4.0);
        const double side = std::abs(x + 0.5) / (6 + fallen * 3.5);
        if (fallen < 0 || fallen > 1 || side > 1)
            return 0;
        const double streak = loopedNoise(x / 4.3, y / 32.0 - phase, 2);
        return banded(water.tones, 2.4 + streak * 2 - side + std::abs(fallen - 0.4) * 1.8, x, y, 0);
    });
    for (int i = -3; i <= 3; ++i) {
        const double size = 5.5 - std::abs(i) + wave(phase + i * 0.37) * 1.3;
        canvas.fill(ellipse({i * 4.5, -1}, {size * 1.3, size}) & rectangle({-28, -20}, {56, 22}), water[3 + (i & 1)]);
    }
    const Vector2 ripple = Vector2{18, 4} * (1 + phase * 0.5);
    canvas.fill(ellipse({0, 2}, ripple) - ellipse({0, 1}, ripple), water[3], 1 - phase);
    return canvas;
}

Canvas drawTwinkle(double phase)
{
    Canvas canvas = centred(200, 70);
    for (int i = 0; i < 5; ++i) {
        const Vector2 at{i * 44.0 - 90, std::floor(speckle(i, 4) * 60) - 30};
        const double reach = std::round(wave(phase + i * 0.41) * 2.4);
        for (const Vector2 ray : {Vector2{reach, 0}, {0, reach}})
            if (reach > 0)
                canvas.line(at - ray, at + ray, 0x8ca4e4);
        dot(canvas, at, 0xffffff);
    }
    return canvas;
}

} // namespace sprout::art
