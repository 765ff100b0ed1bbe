#include "assets/source/figures/pests/Vermin.h"
#include "assets/source/figures/rig/Choreography.h"

/// A wasp that rears back and dives, sting first.
namespace sprout::art::wasp {
namespace {

using namespace materials;
using enum Mood;

constexpr Ramp fuzz{{0x20142c, 0x40283c, 0x644050, 0x90606c, 0xc09090}};

void drawWing(Canvas& canvas, double degrees, double lift)
{
    const Vector2 root{-1, -5};
    canvas.draw(ellipse(root + polar(degrees, 9), {9.5, 3.6}, degrees), skyLight, {.lift = lift});
    canvas.line(root, root + polar(degrees, 12), skyLight[2]);
}

void drawBody(Canvas& canvas, const Rig& rig)
{
    const double beat = std::fmod(rig.phase * 4 + 0.01, 2) < 1 ? 0 : 48;
    rig.onTrunk(canvas, [&] {
        drawWing(canvas, 88 + beat, 0);
        for (const double x : {1, 4})
            canvas.draw(stem({x, 2}, {x + 4, 6}, {x + 1, 9}, 0.9, 0.6), fuzz, {.lift = 1});
        // The tail curls under until the sting points forwards.
        canvas.placed({-2, 2}, 222 + rig.pose.power * 95, {1, 1}, [&] {
            const Shape tail = ellipse({9, 0}, {9, 6.3});
            canvas.draw(capsule({16, 0}, {24, 1}, 2, 0.5), ivory, {.lift = 0.6});
            canvas.draw(tail, gold, {.lift = 0.5});
            for (const double x : {5, 11})
                canvas.draw(tail & stem({x, -7}, {x + 3, 0}, {x, 7}, 1.4, 1.4), fuzz, {.edge = Edge::None});
        });
        canvas.draw(ellipse({0, -1}, {5.5, 5}), fuzz, {.lift = 0.5});
        drawWing(canvas, 120 + beat, 1);
        for (const double x : {7, 10})
            canvas.draw(stem({x, -8}, {x, -16}, Vector2{x + 5, -15} + rig.drag * 0.2, 0.7, 0.8), fuzz, {.lift = 1.5});
        canvas.draw(leaf({9, 0}, {12, 6}, 1.6, 1), ivory);
        canvas.draw(ellipse({8, -4}, {6.3, 6}), gold, {.lift = 0.2});
        drawBeadyEye(canvas, {9.5, -4.5}, 3.6, rig.pose.mood);
    });
}

PoseClip dive()
{
    PoseClip clip{"attack", once, {}, {bodyPose(6, {-1, -1}, -10, 1.08, Shock).over(warning({4, -44}))}};
    for (int i = 0; i < 7; ++i)
        clip.poses.push_back(
            bodyPose(4, {-3.0 - i % 2, -3}, -18, 1, Grit, std::min(0.3 + i * 0.15, 0.8)).over(warning({4, -45})));
    clip.poses.back() = clip.poses.back().over(glint({14, 0}, 7, fire));
    for (int i = 0; i < 6; ++i) {
        clip.poses.push_back(bodyPose(4, {1, -1}, -8, 1, Shout, 0.95)
                                 .behind(streaks(Vector2{-32, -48} + Vector2{4, 4} * (i % 2), {4, -12}, 8, fire)));
    }
    for (int i = 0; i < 4; ++i)
        clip.poses.push_back(bodyPose(7, {0, 0}, 12 - i * 4, 1, i < 2 ? Ouch : Calm, 0.6 - i * 0.2));
    return clip;
}

} // namespace
} // namespace sprout::art::wasp

std::vector<sprout::art::SheetClip> sprout::art::drawWasp()
{
    using namespace wasp;
    return drawClips({16, 0, {1, -19}, drawBody, 16, verminCel},
                     verminClips(bobbing("idle", bodyPose(3, {}, 0, 1, Calm, 0.1), 4, 1, 0),
                                 bobbing("run", bodyPose(2, {}, 16, 1, Calm), 4, 1, 0, {-9, 0}), dive(), 16));
}
