#include "assets/source/scenery/paint/Plants.h"

#include "assets/source/scenery/paint/Texture.h"

namespace sprout::art {

void drawFoliage(Canvas& canvas, Vector2 centre, Vector2 radii, const Ramp& ramp, double leafSize, Random& random)
{
    constexpr std::array<double, Ramp::toneCount> sizes{1, 0.9, 0.7, 0.45, 0.16};
    for (int tone = 0; tone < Ramp::toneCount; ++tone) {
        const Vector2 patch = radii * sizes[tone];
        const Vector2 middle = centre + Vector2{-0.45 * radii.x, -0.88 * radii.y} * (1 - sizes[tone]);
        if (tone < Ramp::toneCount - 1)
            canvas.fill(ellipse(middle, patch * 0.9), ramp[tone]);
        for (int i = 0; i < (patch.x + patch.y) * 5 / leafSize; ++i) {
            const Vector2 way = polar(random.uniform(0, 360), random.uniform(0.8, 1.08));
            const Vector2 at = middle + Vector2{way.x * patch.x, way.y * patch.y};
            canvas.fill(ellipse(at, {leafSize * 0.55, leafSize * 0.32}, -way.x * 40), ramp[tone]);
        }
    }
}

void drawCrown(Canvas& canvas, Vector2 centre, double radius, const Ramp& ramp, double leafSize, Random& random)
{
    for (const Vector2 place : {Vector2{0, -0.45}, {0.5, -0.1}, {-0.5, -0.05}, {0.55, 0.4}, {-0.5, 0.45}, {0, 0.25}}) {
        const double size = radius * random.uniform(0.48, 0.62);
        const Vector2 jitter = polar(random.uniform(0, 360), radius * 0.1);
        const Ramp lit = ramp.fadedTo(ramp[0], place.y > 0.3 ? 0.35 : 0);
        drawFoliage(canvas, centre + place * radius + jitter, {size, size * 0.8}, lit, leafSize, random);
    }
}

void drawPine(Canvas& canvas, Vector2 foot, double height, QRgb shade, QRgb light)
{
    for (int row = 0; row < height; ++row) {
        const double halfWidth = row * 0.2 + (row % 4) * std::min(0.7, row * 0.06);
        const Vector2 middle{std::floor(foot.x) + 0.5, foot.y - height + row};
        canvas.line(middle - Vector2{halfWidth, 0}, middle + Vector2{halfWidth, 0}, shade);
        if (row % 4 != 0)
            canvas.line(middle - Vector2{halfWidth, 0}, middle - Vector2{halfWidth * 0.45, 0}, light);
    }
}

void drawLeaf(Canvas& canvas, Vector2 base, Vector2 tip, double halfWidth, const Ramp& ramp, double curl)
{
    canvas.draw(leaf(base, tip, halfWidth, curl), ramp);
    const Vector2 along = tip - base;
    const Vector2 left = rotated(along.normalized(), 90);
    const auto rib = [&](double share) { return base + along * share + left * (curl * 4 * share * (1 - share)); };
    for (int i = 0; i < 5; ++i) {
        const double share = 0.05 + i * 0.15;
        canvas.line(rib(share), rib(share + 0.15), ramp[1]);
        if (halfWidth < 6 || i == 0 || i == 4)
            continue;
        for (const double side : {-0.6, 0.6})
            canvas.line(rib(share), rib(share + 0.12) + left * (halfWidth * side), ramp[1]);
    }
}

void drawFrond(Canvas& canvas, Vector2 base, Vector2 reach, const Ramp& ramp)
{
    const double length = reach.length();
    const auto spine = [&](double share) { return base + reach * share + Vector2{0, length * 0.42 * share * share}; };
    const int pairs = int(std::sqrt(length) * 1.45);
    for (int i = 0; i < pairs; ++i) {
        const double share = (i + 1.0) / pairs;
        const Vector2 at = spine(share);
        const Vector2 before = spine(share - 1.0 / pairs);
        const double size = length * (0.06 + 0.13 * wave(0.04 + share * 0.45));
        for (const double turn : {-58, 58}) {
            const Vector2 way = rotated((at - before).normalized(), turn * (1.1 - share * 0.5)) + Vector2{0, 0.25};
            canvas.fill(leaf(at, at + way * size, 0.7 + length / 80), ramp[way.y < 0.1 ? 3 : way.y < 0.8 ? 2 : 1]);
        }
        canvas.line(before, at, ramp[3]);
    }
}

void drawVine(Canvas& canvas, Vector2 top, int length, const Ramp& ramp, double swing)
{
    for (int y = 0; y < length; ++y) {
        const double share = double(y) / length;
        const Vector2 at = top + Vector2{wave(y / 26.0 + top.x / 7) * 1.2 + swing * share * share, double(y)};
        dot(canvas, at, ramp[1]);
        if (y % 4 != 2)
            continue;
        const double side = y % 8 == 2 ? -1 : 1;
        canvas.draw(leaf(at, at + Vector2{side * (5 - share * 1.5), 4}, 1.9), ramp, {.edge = Edge::None});
    }
}

void drawRoot(Canvas& canvas, Vector2 top, double length, const Ramp& ramp, Random& random)
{
    constexpr double stride = 3;
    const double winding = random.unit();
    const double lean = random.uniform(-25, 25);
    const auto radius = [](double left) { return 0.5 + left * 0.05; };
    for (double left = length; left > 0; left -= stride) {
        const Vector2 next = top + polar(270 + lean + wave(winding + left / 21) * 32, stride);
        canvas.draw(capsule(top, next, radius(left), radius(left - stride)), ramp, {.lift = -1, .edge = Edge::None});
        if (left > 8 && random.chance(0.22))
            drawRoot(canvas, top, left * 0.6, ramp, random);
        top = next;
    }
}

void drawBlossom(Canvas& canvas, Vector2 centre, double radius, QRgb petal, QRgb heart)
{
    centre = {std::floor(centre.x) + 0.5, std::floor(centre.y) + 0.5};
    if (radius < 2) {
        canvas.fill(ball(centre, 1.1), petal);
    } else {
        for (int i = 0; i < 5; ++i)
            canvas.fill(ball(centre + polar(90 + i * 72, radius * 0.62), radius * 0.45), petal);
    }
    canvas.fill(ball(centre, radius * 0.3), heart);
}

void drawMushroom(Canvas& canvas, Vector2 foot, double height, double lean, const Ramp& cap)
{
    constexpr Ramp stalk{{0x4a3a58, 0x8c7c94, 0xc4b6bc, 0xe8dfd4, 0xfff8e8}};
    const Vector2 neck = foot + Vector2{lean, -height * 0.55};
    const double radius = height * 0.52;
    canvas.draw(stem(foot, {foot.x, neck.y}, neck, 0.6 + height * 0.1, 0.5 + height * 0.08), stalk);
    canvas.draw(ellipse(neck, {radius, radius * 0.9}) &
                    ellipse(neck - Vector2{0, radius * 1.8}, {radius * 3, radius * 2}),
                cap);
    for (const Vector2 spot : {Vector2{-0.5, -0.25}, {0.05, -0.6}, {0.5, -0.2}})
        canvas.fill(ball(neck + spot * radius, 0.45 + height * 0.04), cap[4]);
}

void drawCrystal(Canvas& canvas, Vector2 foot, double degrees, Vector2 size, const Ramp& ramp)
{
    const double half = size.y / 2;
    const double shoulder = size.x - size.y * 0.8;
    const double lit = polar(degrees).y < 0 ? -half : half;
    canvas.placed(foot, degrees, {1, 1}, [&] {
        canvas.fill(polygon({{0, -half * 0.7}, {shoulder, -half}, {size.x, 0}, {shoulder, half}, {0, half * 0.7}}),
                    ramp[1]);
        canvas.fill(polygon({{0, lit * 0.7}, {shoulder, lit}, {size.x, 0}, {shoulder, -lit * 0.4}, {0, -lit * 0.3}}),
                    ramp[2]);
        canvas.fill(polygon({{0, lit * 0.7}, {shoulder, lit}, {shoulder, lit * 0.3}, {0, lit * 0.3}}), ramp[3]);
        canvas.fill(polygon({{shoulder, lit}, {size.x, 0}, {shoulder - 1, lit * 0.1}}), ramp[4]);
    });
}

void drawSprout(Canvas& canvas, Vector2 foot, double height, const Ramp& ramp)
{
    const Vector2 fork = foot + Vector2{0, -height * 0.55};
    canvas.draw(stem(foot, foot + Vector2{-0.1, -0.3} * height, fork, height * 0.075, height * 0.055), ramp);
    drawLeaf(canvas, fork, fork + Vector2{-0.6, -0.28} * height, height * 0.16, ramp, -height * 0.08);
    drawLeaf(canvas, fork, fork + Vector2{0.7, -0.45} * height, height * 0.2, ramp, height * 0.1);
}

} // namespace sprout::art
