#include "assets/source/figures/pests/Vermin.h"
#include "assets/source/figures/rig/Choreography.h"

/// A slug that fills its cheeks and lobs a glob of slime.
namespace sprout::art::slug {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp flesh{{0x4c1850, 0x942c80, 0xd0509c, 0xf488b4, 0xffd4e0}};
constexpr Ramp spots{{0x2c5014, 0x64a018, 0xa4dc28, 0xd8f858, 0xf8ffc0}};

void drawEyeStalk(Canvas& canvas, const Rig& rig, Vector2 root, double side)
{
    const Vector2 tip = root + Vector2{side * 4 + 1, -11} + Vector2{rig.drag.x * 0.35, wave(rig.phase + side * 0.2)};
    canvas.draw(stem(root, root - Vector2{0, 6}, tip, 1.8, 1.2), flesh, {.lift = -side * 0.4});
    drawBeadyEye(canvas, tip, 3.3, rig.pose.mood);
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    const Vector2 head = rig.trunkPoint({9, -13});
    const Vector2 tail{rig.hips.x - 4 - 17 / (rig.pose.height * rig.pose.height), rig.hips.y + 2};
    const Vector2 belly = rig.hips + Vector2{3, -3};
    const double swell = rig.pose.power * 3.5;

    drawEyeStalk(canvas, rig, head + Vector2{2, -4}, 1);
    canvas.draw(stem(tail, rig.hips + Vector2{-8, -3}, belly, 1.6, 6.8) |
                    ellipse(belly + Vector2{-6, -2}, {10, 7 * rig.pose.height}),
                flesh);
    canvas.draw(stem(belly, belly + Vector2{6, -1}, head, 6.4, 6.2) | ball(head, 7), flesh,
                {.lift = 0.2, .edge = Edge::None});
    for (const auto& [spot, radius] : {std::pair{Vector2{-5, -6}, 2.0}, {{-11, -3}, 1.6}, {{-5, -1}, 1.2}})
        canvas.draw(ball(belly + spot, radius), spots, {.lift = 0.3, .edge = Edge::None});
    Shape fringe = ball(tail, 1.5);
    for (int i = 1; i <= 8; ++i)
        fringe = fringe | ellipse({std::lerp(tail.x, rig.hips.x + 10, i / 8.0), tail.y},
                                  {3, 2 + 0.6 * wave(i * 0.4 + rig.phase)});
    canvas.draw(fringe, gold, {.lift = 0.4, .edge = Edge::None});
    drawEyeStalk(canvas, rig, head + Vector2{-2, -5}, -1);

    if (swell > 0) {
        canvas.draw(ball(head + Vector2{2, 3}, 4 + swell), roseLight);
        canvas.draw(ellipse(head + Vector2{6 + swell, 1}, {1.8, 2.4}), flesh, {.lift = 0.6});
    } else if (rig.pose.mood == Calm) {
        canvas.fill(stem(head + Vector2{0, 3}, head + Vector2{3, 0}, head + Vector2{7, 1.5}, 0.7, 0.7), ink);
        canvas.draw(capsule(head + Vector2{4, 3}, head + Vector2{4, 5 + wave(rig.phase)}, 0.8, 1.2), roseLight,
                    {.edge = Edge::None});
    } else {
        canvas.draw(ellipse(head + Vector2{4.5, 0.5}, {4, 4.8}), flesh, {.lift = 1});
        canvas.fill(ellipse(head + Vector2{5, 0.5}, {2.4, 3.3}), ink);
    }
}

const PoseClip spit{"attack",
                    once,
                    {},
                    {
                        bodyPose(8, {}, -6, 1.1, Shock).over(warning({-12, -30})),
                        bodyPose(8, {}, -18, 1.08, Grit, 0.3).over(warning({-17, -31})),
                        bodyPose(8, {}, -30, 1.08, Grit, 0.7).over(warning({-21, -30})),
                        bodyPose(5, {-1, 0}, -38, 1.04, Grit, 1).over(warning({-24, -31})),
                        bodyPose(5, {}, -40, 1.1, Grit, 1.15).over(warning({-24, -30})),
                        bodyPose(5, {-1, 0}, -44, 1, Grit, 1.3).over(warning({-24, -31})),
                        bodyPose(3, {1, 0}, 12, 1.35, Shout).over(flash({28, -25}, 9, roseLight, 35)),
                        bodyPose(7, {1, 0}, 22, 1.1, Shout).over(rays({28, -25}, 7, 12, 6, roseLight)),
                        bodyPose(14, {}, 10, 0.86, Ouch),
                        bodyPose(8, {}, 0, 0.96, Calm),
                    }};

} // namespace
} // namespace sprout::art::slug

std::vector<sprout::art::SheetClip> sprout::art::drawSlug()
{
    using namespace slug;
    return drawClips({4, 0, {7, -21}, drawBody, 18, verminCel},
                     verminClips(bobbing("idle", bodyPose(9, {}, 0, 1, Calm), 6, 0, 0.04),
                                 bobbing("run", bodyPose(7, {}, 8, 1, Calm), 6, 0, 0.14, {-6, 0}), spit, 18));
}
