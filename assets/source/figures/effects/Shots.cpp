#include "assets/source/figures/Sprites.h"
#include "assets/source/figures/effects/Particles.h"
#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

using namespace materials;

void drawPeaShot(Canvas& canvas, double turns)
{
    streaks({-21 - 2 * wave(turns), 0}, {2, 0}, 4, limeLight)(canvas);
    outlined(canvas, ink, [&](Canvas& layer) {
        const double stretch = 0.5 * wave(turns + 0.25);
        layer.draw(ellipse({}, {5.3 + stretch, 4.8 - stretch}), peaSkin, {.lift = 0.5});
    });
}

void drawStormPea(Canvas& canvas, double turns)
{
    canvas.fill(leaf({9, 0}, {-22, 0}, 7.5), limeLight[2]);
    drawPeaShot(canvas, turns);
}

void drawPeaBreak(Canvas& canvas, double age)
{
    if (age < 0.3)
        flash({}, 11 - age * 20, limeLight, 45)(canvas);
    drawPuffs(canvas, {7, 40, 320, 15, 2.8, 8}, age, peaSkin);
}

void drawBigSun(Canvas& canvas, double turns)
{
    sunBall({}, 68, -turns * 22.5)(canvas);
    for (const double side : {-1, 1}) {
        const Shape eye = ellipse({side * 16, -3}, {9, 9}) - polygon({{side * 1, 2}, {side * 30, -13}, {0, -20}});
        outlined(canvas, fire[0], [&](Canvas& layer) {
            layer.fill(eye, white);
            layer.fill(eye & ball({side * 14, 2}, 4), fire[0]);
        });
        canvas.fill(capsule({side * 6, -2}, {side * 27, -13}, 2.4, 1.4), fire[0]);
    }
    const Shape grin = ellipse({0, 15}, {20, 14}) - ellipse({0, 5}, {30, 11});
    outlined(canvas, fire[0], [&](Canvas& layer) {
        layer.fill(grin, white);
        for (const double x : {-12, -4, 4, 12})
            layer.fill(grin & rectangle({x, 0}, {1, 32}), fire[1]);
    });
}

/// A ring on the ground that closes in, under arrows that point at it.
void drawSunMarker(Canvas& canvas, double age)
{
    const bool bright = int(std::lround(age * 14)) % 2 == 0;
    const double closing = 58 * (1 - age) + 4;
    outlined(canvas, fire[0], [&](Canvas& layer) {
        layer.fill(hoop({}, {62, 9}, 9), fire[bright ? 3 : 1]);
        layer.fill(hoop({}, {closing, closing / 7}, 8), fire[bright ? 4 : 2]);
        for (int i = 0; i < 3; ++i) {
            const double y = -122 + i * 11 + (bright ? 0 : 3);
            layer.fill(polygon({{-11, y}, {0, y + 6}, {11, y}, {11, y + 5}, {0, y + 12}, {-11, y + 5}}),
                       fire[i + (bright ? 2 : 1)]);
        }
    });
    for (const double x : {-58, -34, 34, 58})
        canvas.fill(leaf({x, 0}, {x, -30 - 40 * age}, 1.8), fire[3], bright ? 1 : 0.5);
}

SheetClip needleClip(const char* name, double degrees)
{
    return Cel{40, 40}.clip(name, looping, 2, 3, [=](Canvas& canvas, double turns) {
        canvas.placed({}, degrees, {1, 1}, [&] {
            canvas.fill(leaf({-4, 0}, {-15 - turns * 8, 0}, 2), roseLight[2]);
            outlined(canvas, ink, [](Canvas& layer) {
                layer.draw(capsule({-6, 0}, {8, 0}, 2, 0.6), ivory, {.lift = 0.5});
                layer.draw(ball({-6, 0}, 2.2), roseLight, {.lift = -0.6, .edge = Edge::None});
            });
        });
    });
}

void drawShockWave(Canvas& canvas, double turns)
{
    const Shape sky = rectangle({-40, -50}, {80, 50});
    outlined(canvas, fire[0], [&](Canvas& layer) {
        for (const auto& [x, height] : {std::pair{-19.0, 11.0}, {-9.0, 20.0}, {4.0, 31.0}}) {
            const double top = height + 2.5 * wave(turns + x / 30);
            for (const auto& [tone, size] : {std::pair{1, 1.0}, {2, 0.8}, {3, 0.58}, {4, 0.33}})
                layer.fill(leaf({x, top * 0.45 * size}, {x - 5 * size, -top * size}, top * 0.27 * size, -4 * size) &
                               sky,
                           fire[tone]);
        }
    });
    outlined(canvas, ink, [&](Canvas& layer) {
        for (int i = 0; i < 4; ++i) {
            const double age = std::fmod(turns + i * 0.25, 1);
            layer.draw(ellipse({14 - 36 * age, -2 - 22 * wave(age / 2) * (i % 2 == 0 ? 1 : 0.3)}, {2.8, 2}, age * 400),
                       earth, {.lift = 0.5});
        }
    });
}

} // namespace

std::vector<SheetClip> drawShots()
{
    constexpr Cel small{48, 48};
    constexpr Cel ground{64, 48, {32, 42}};
    return {
        small.clip("pea", looping, 4, 3, drawPeaShot),
        small.clip("storm-pea", looping, 4, 2, drawStormPea),
        small.clip("pea-break", once, 5, 3, drawPeaBreak),
        small.clip("sun", looping, 4, 3, [](Canvas& canvas, double turns) { sunBall({}, 13, -turns * 45)(canvas); }),
        Cel{96, 96}.clip("sun-burst", once, 8, 3, [](Canvas& canvas, double age) { drawExplosion(canvas, 30, age); }),
        Cel{144, 144}.clip("big-sun", looping, 4, 3, drawBigSun),
        Cel{256, 256}.clip("big-sun-burst", once, 9, 4,
                           [](Canvas& canvas, double age) { drawExplosion(canvas, 88, age); }),
        Cel{136, 140, {68, 126}}.clip("big-sun-marker", once, 14, 4, drawSunMarker),
        needleClip("needle", 0),
        needleClip("needle-up", 35),
        needleClip("needle-down", -35),
        small.clip("needle-break", once, 4, 3,
                   [](Canvas& canvas, double age) { rays({}, 1 + age * 10, 8 + age * 6, 6, roseLight, 15)(canvas); }),
        ground.clip("wave", looping, 4, 3, drawShockWave),
        ground.clip("wave-break", once, 5, 3,
                    [](Canvas& canvas, double age) { drawPuffs(canvas, {7, 20, 160, 20, 6, -4, {0, -4}}, age, dust); }),
    };
}

} // namespace sprout::art
