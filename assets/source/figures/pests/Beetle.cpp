#include "assets/source/figures/pests/Vermin.h"
#include "assets/source/figures/rig/Choreography.h"

/// A rhinoceros beetle that paws the ground and charges.
namespace sprout::art::beetle {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp shell{{0x1c1c58, 0x3440a8, 0x4c70e0, 0x70b0f8, 0xd0f8ff}};
constexpr Ramp chitin{{0x241838, 0x483868, 0x705898, 0x9c84c0, 0xd0c0e8}};

void drawSideLegs(Canvas& canvas, const Rig& rig, int side)
{
    const bool scuttling = rig.drag.x < -5 || rig.pose.mood == Out;
    for (int i = 0; i < 3; ++i) {
        const double turns = rig.phase + (i + side) * 0.5;
        const Vector2 step = scuttling ? Vector2{3.5 * wave(turns), -3 * std::max(0.0, wave(turns + 0.25))} : Vector2{};
        const Vector2 root = rig.trunkPoint({-10.0 + i * 7 + side * 2, 0});
        const Vector2 foot{root.x + (i - 1) * 4, std::min(-1.0, root.y + 8)};
        const Vector2 knee = lerp(root, foot + step, 0.4) + Vector2{i == 0 ? -4.0 : 4.0, -1};
        canvas.draw(stem(root, knee, foot + step, 1.8, 1.1), chitin, {.lift = side == 0 ? 0.8 : -0.5});
    }
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    drawSideLegs(canvas, rig, 1);
    rig.onTrunk(canvas, [&] {
        canvas.draw(ellipse({-3, -2}, {13, 5}), chitin);
        canvas.placed({5, -7}, -rig.pose.power * 28, {1, 1}, [&] {
            const Shape dome = ellipse({-9, 2}, {14.5, 13.5}) & rectangle({-30, -20}, {40, 25});
            canvas.draw(dome, shell);
            canvas.draw(dome & stem({2, -5}, {-16, -8}, {-20, 5}, 0.6, 0.6), shell, {.lift = -1.5, .edge = Edge::None});
            canvas.draw(capsule({-22, 4.5}, {2, 4.5}, 1.2, 1.2), gold, {.edge = Edge::None});
        });
        canvas.draw(ellipse({6, -7}, {6, 8.5}), shell, {.lift = -0.2});
        canvas.draw(stem({7, -14}, {9, -19}, {13, -19}, 2.2, 0.6), ivory);
        canvas.draw(stem({15, -4}, {26, -5}, {24, -20}, 3.4, 0.8), ivory, {.lift = 0.3});
        canvas.draw(ellipse({12, -4}, {6.5, 5.8}), chitin, {.lift = 0.5});
        drawBeadyEye(canvas, {12.5, -5}, 3.4, rig.pose.mood);
    });
    drawSideLegs(canvas, rig, 0);
}

PoseClip charge()
{
    PoseClip clip{"attack", once, {-14, 0}, {bodyPose(8, {-2, -2}, -22, 1.05, Shock).over(warning({6, -42}))}};
    for (int i = 0; i < 6; ++i)
        clip.poses.push_back(
            bodyPose(5, {-4.0 - i % 2, 0}, 9, 0.95, Grit, 0.4 + i % 2 * 0.4).over(warning({6, -38.0 - i % 2})));
    for (int i = 0; i < 6; ++i) {
        clip.poses.push_back(bodyPose(4, {2, -1.0 - i % 2}, 14, 0.94, Shout, 1)
                                 .behind(streaks({-50.0 + i % 2 * 6, -14}, {-8, -14}, 8, skyLight))
                                 .behind(swipe({18, -13}, {18, 15}, 120, -70, 5, skyLight)));
    }
    clip.poses.push_back(
        bodyPose(8, {2, -2}, -26, 1.05, Shout, 0.4).behind(swipe({6, -16}, {26, 26}, -20, 80, 7, skyLight)));
    clip.poses.push_back(bodyPose(22, {0, 2}, 4, 0.88, Ouch));
    clip.poses.push_back(bodyPose(8, {0, 1}, 0, 0.96, Calm));
    return clip;
}

} // namespace
} // namespace sprout::art::beetle

std::vector<sprout::art::SheetClip> sprout::art::drawBeetle()
{
    using namespace beetle;
    return drawClips({8, 0, {11, -16}, drawBody, 13, verminCel},
                     verminClips(bobbing("idle", bodyPose(10, {}, 0, 1, Calm), 4, 0.6, 0.03),
                                 bobbing("run", bodyPose(4, {}, 2, 1, Calm), 6, 0.6, 0, {-9, 0}), charge(), 13));
}
