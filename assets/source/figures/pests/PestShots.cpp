#include "assets/source/figures/Sprites.h"
#include "assets/source/figures/effects/Particles.h"
#include "assets/source/figures/pests/Vermin.h"
#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

using namespace materials;

void drawGlob(Canvas& canvas, double turns)
{
    outlined(canvas, ink, [&](Canvas& layer) {
        const double wobble = wave(turns);
        layer.draw(ball({-9 - turns * 5, wobble}, 2.4 - turns * 1.4), roseLight);
        layer.draw(ellipse({}, {6 + wobble, 6 - wobble}), roseLight, {.lift = 0.3});
    });
}

void drawRock(Canvas& canvas, double turns)
{
    streaks({0, -30}, {0, -6}, 8, dust)(canvas);
    outlined(canvas, ink, [&](Canvas& layer) {
        layer.placed({}, -turns * 360, {1, 1}, [&] {
            const std::vector<Vector2> corners{{13, -3}, {6, -12}, {-6, -12}, {-13, -2}, {-8, 10}, {7, 12}};
            std::vector<Vector2> top;
            Vector2 from = corners.back();
            for (const Vector2 to : corners) {
                layer.draw(polygon({{}, from, to}, (from + to).normalized() * 0.8), earth,
                           {.lift = 0.7, .edge = Edge::None});
                top.push_back(to * 0.55);
                from = to;
            }
            layer.draw(polygon(top), earth, {.lift = 0.7, .edge = Edge::None});
        });
    });
}

void drawRockBreak(Canvas& canvas, double age)
{
    drawPuffs(canvas, {7, 0, 180, 18, 8, -4}, age, dust);
    drawPuffs(canvas, {8, 10, 170, 28, 4.5, 22}, age, earth);
}

void drawRockMarker(Canvas& canvas, double age)
{
    const double radius = 10 + 8 * age;
    outlined(canvas, ink, [&](Canvas& layer) { layer.fill(hoop({}, {radius, radius * 0.25}, 5), fire[1]); });
    warning({0, -9 + std::round(wave(age * 3))})(canvas);
}

} // namespace

std::vector<SheetClip> drawPestShots()
{
    constexpr Cel cel{72, 72};
    return {
        cel.clip("glob", looping, 4, 4, drawGlob),
        cel.clip("glob-splat", once, 6, 3,
                 [](Canvas& canvas, double age) { drawPuffs(canvas, {9, -10, 190, 19, 4.2, 12}, age, roseLight); }),
        cel.clip("rock", looping, 8, 4, drawRock),
        cel.clip("rock-break", once, 6, 4, drawRockBreak),
        cel.clip("rock-marker", once, 12, 4, drawRockMarker),
    };
}

} // namespace sprout::art
