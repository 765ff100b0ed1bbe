#include "assets/source/figures/Sprites.h"
#include "assets/source/figures/effects/Particles.h"
#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

using namespace materials;

void drawRunDust(Canvas& canvas, double age)
{
    drawPuffs(canvas, {3, 135, 180, 11, 3.4, -3, {0, -2}}, age, dust);
}

void drawSideDust(Canvas& canvas, double age, double distance, double radius)
{
    drawPuffs(canvas, {4, 0, 20, distance, radius, -3, {3, -3}}, age, dust);
    drawPuffs(canvas, {4, 180, 160, distance, radius, -3, {-3, -3}}, age, dust);
}

void drawJumpDust(Canvas& canvas, double age)
{
    if (age < 0.5)
        streaks({0, -26 * age}, {0, -17 - 22 * age}, 5, dust)(canvas);
    drawSideDust(canvas, age, 12, 3.6);
}

void drawAirJump(Canvas& canvas, double age)
{
    const double radius = 9 + 12 * eased(age);
    halo({0, age * 4}, {radius, radius * 0.33}, 7 * (1 - age), skyLight)(canvas);
    drawPuffs(canvas, {4, 200, 340, 13, 2.4}, age, dust);
}

/// A star that shrinks as its sparks fly out.
void drawImpact(Canvas& canvas, double age, double radius, int sparks, const Ramp& light)
{
    const double spread = eased(age);
    if (age > 0)
        rays({}, radius * (0.2 + 1.15 * spread), radius * (1.05 + 0.45 * spread), sparks, light, 12)(canvas);
    if (age < 0.45)
        flash({}, radius * (1.1 - age * 1.7), light, 20 + age * 130)(canvas);
}

void drawRingedImpact(Canvas& canvas, double age, double radius, int sparks, const Ramp& light)
{
    const double ring = radius * (0.55 + 0.7 * eased(age));
    if (age < 0.7)
        halo({}, {ring, ring}, radius * 0.25 * (0.85 - age), light)(canvas);
    drawImpact(canvas, age, radius, sparks, light);
}

void drawReflect(Canvas& canvas, double age)
{
    const double radius = 13 + 11 * eased(age);
    outlined(canvas, skyLight[1], [&](Canvas& layer) {
        const auto hexagon = [](double size) { return star({}, size, size * 0.866, 6, 30); };
        layer.fill(hexagon(radius) - hexagon(radius - 4.5 * (1 - age)), skyLight[3]);
    });
    glint({}, 22 * (1 - age), skyLight)(canvas);
}

void drawKnockout(Canvas& canvas, double age)
{
    if (age > 0.15)
        drawPuffs(canvas, {12, 0, 360, 42, 12, -8}, age, dust);
    drawRingedImpact(canvas, age, 52, 14, roseLight);
    for (int i = 0; i < 7; ++i) {
        const double size = 8 * (1 - age * 0.8);
        outlined(canvas, gold[0], [&](Canvas& layer) {
            const Vector2 centre = polar(i * 51.4 + 30, 18 + 48 * eased(age));
            layer.fill(star(centre, size, size * 0.48, 5, age * 260 + i * 20), gold[3]);
        });
    }
}

void drawRespawn(Canvas& canvas, double age)
{
    const double radius = 36 * (1 - age * 0.55);
    halo({0, 24 - 52 * age}, {radius * 0.8, radius * 0.22}, 7 * (1 - age) + 2, limeLight)(canvas);
    for (int i = 0; i < 7; ++i) {
        const double degrees = i * 51.4 + age * 220;
        const Vector2 centre = polar(degrees, radius);
        outlined(canvas, foliage[0], [&](Canvas& layer) {
            layer.draw(leaf(centre, centre + polar(degrees + 100, 12 - age * 7), 3.2 - age * 1.6, 1), peaSkin,
                       {.lift = 0.5});
        });
        if (i % 2 == 0)
            glint(polar(i * 51.4 + 20, 22) - Vector2{0, age * 14}, 1 + 5 * std::abs(wave(age + i * 0.13)),
                  limeLight)(canvas);
    }
}

/// It closes in, but stops short of the fighter's face.
void drawCharge(Canvas& canvas, double age)
{
    const double radius = 46 - 20 * eased(age);
    halo({}, {radius, radius}, 4 - age * 3, skyLight)(canvas);
    rays({}, radius - 4, radius + 4 + 8 * wave(age / 2), 10, skyLight, age * 30)(canvas);
}

} // namespace

std::vector<SheetClip> drawEffects()
{
    constexpr Cel ground{72, 48, {36, 42}};
    constexpr Cel small{64, 64};
    constexpr Cel large{104, 104};
    return {
        ground.clip("run-dust", once, 5, 4, drawRunDust),
        ground.clip("jump-dust", once, 6, 3, drawJumpDust),
        ground.clip("land-dust", once, 6, 3, [](Canvas& canvas, double age) { drawSideDust(canvas, age, 23, 4.8); }),
        small.clip("air-jump", once, 5, 3, drawAirJump),
        small.clip("hit", once, 5, 3, [](Canvas& canvas, double age) { drawImpact(canvas, age, 15, 6, fire); }),
        large.clip("hit-heavy", once, 7, 3,
                   [](Canvas& canvas, double age) { drawRingedImpact(canvas, age, 28, 10, fire); }),
        small.clip("reflect", once, 5, 3, drawReflect),
        small.clip("armour", once, 5, 3,
                   [](Canvas& canvas, double age) { drawRingedImpact(canvas, age, 14, 4, steel); }),
        small.clip("smoke", once, 7, 4,
                   [](Canvas& canvas, double age) { drawPuffs(canvas, {5, 0, 360, 9, 7, -8}, age, soot); }),
        Cel{168, 168}.clip("knockout", once, 9, 4, drawKnockout),
        large.clip("respawn", once, 10, 4, drawRespawn),
        large.clip("charge", once, 7, 3, drawCharge),
    };
}

} // namespace sprout::art
