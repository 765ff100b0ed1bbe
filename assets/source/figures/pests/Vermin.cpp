#include "assets/source/figures/pests/Vermin.h"

#include "assets/source/figures/effects/Particles.h"
#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

using namespace materials;

/// It flips on its back and goes up in a puff.
PoseClip poppingClip(double middleHeight)
{
    PoseClip clip{"die", once, {}, {}};
    clip.poses.push_back(bodyPose(5, {-1, -3}, -25, 1.15, Mood::Shock));
    clip.poses.push_back(bodyPose(4, {-2, -12}, 0, 1, Mood::Out).rolled(-90));
    clip.poses.push_back(bodyPose(4, {-3, -8}, 0, 1, Mood::Out).rolled(-165));
    clip.poses.push_back(bodyPose(9, {-3, 1}, 0, 0.9, Mood::Out).rolled(-180));
    for (int i = 0; i < 5; ++i) {
        const Spray cloud{9, 0, 360, 22, 9, -6, {-3, -middleHeight}};
        Pose pose = bodyPose(4, {-3, 1}, 0, 0.8, Mood::Out).rolled(-180);
        pose.hidden = i > 0;
        clip.poses.push_back(pose.over([=](Canvas& canvas) { drawPuffs(canvas, cloud, 0.1 + i * 0.17, dust); }));
    }
    return clip;
}

} // namespace

Pose bodyPose(int ticks, Vector2 hips, double lean, double height, Mood mood, double power)
{
    // A foot off the ground keeps the pose from being cut off at the floor, which a flier has none of.
    return {.ticks = ticks,
            .hips = hips,
            .lean = lean,
            .height = height,
            .leadFoot = {0, -1},
            .mood = mood,
            .power = power};
}

PoseClip bobbing(const char* name, const Pose& pose, int frames, double bob, double squash, Vector2 wind)
{
    PoseClip clip{name, looping, wind, {}};
    for (int i = 0; i < frames; ++i) {
        Pose& next = clip.poses.emplace_back(pose);
        next.hips.y += std::round(bob * wave(double(i) / frames));
        next.height -= squash * wave(double(i) / frames);
    }
    return clip;
}

std::vector<PoseClip> verminClips(PoseClip idle, PoseClip run, PoseClip attack, double middleHeight)
{
    const PoseClip hurt{"hurt",
                        once,
                        {6, -3},
                        {
                            bodyPose(5, {-2, -2}, -24, 1.16, Mood::Ouch),
                            bodyPose(6, {-1, 0}, -12, 0.9, Mood::Ouch),
                            bodyPose(6, {0, 0}, -4, 1, Mood::Shock),
                        }};
    return {std::move(idle), std::move(run), hurt, poppingClip(middleHeight), std::move(attack)};
}

Drawing warning(Vector2 foot)
{
    return [=](Canvas& canvas) {
        outlined(canvas, ink, [&](Canvas& layer) {
            layer.fill(capsule(foot - Vector2{0, 12}, foot - Vector2{0, 6}, 2.2, 1.2) | ball(foot - Vector2{0, 1}, 1.6),
                       0xff4838);
            layer.outline(white);
        });
    };
}

void drawBeadyEye(Canvas& canvas, Vector2 centre, double radius, Mood mood)
{
    const bool alarmed = mood == Mood::Shock || mood == Mood::Out;
    const bool enraged = mood == Mood::Grit || mood == Mood::Shout;
    const Shape eye = ball(centre, radius + (alarmed ? 0.7 : 0));
    const auto stroke = [&](Vector2 from, Vector2 to) {
        canvas.line(centre + from * radius, centre + to * radius, ink);
    };
    canvas.draw(eye, enraged ? fire : ivory, {.lift = enraged ? 1.5 : 2.0});
    if (mood == Mood::Out) {
        stroke({-0.6, -0.6}, {0.6, 0.6});
        stroke({-0.6, 0.6}, {0.6, -0.6});
    } else if (mood == Mood::Ouch) {
        stroke({-0.6, -0.6}, {0.6, 0});
        stroke({-0.6, 0.6}, {0.6, 0});
    } else if (alarmed) {
        canvas.fill(ball(centre, 1), ink);
    } else {
        canvas.fill(ellipse(centre + Vector2{radius * 0.35, radius * 0.15}, {radius * 0.36, radius * 0.55}), ink);
        canvas.fill(capsule(centre + Vector2{-0.6, -1.15} * radius, centre + Vector2{1, -0.6} * radius, radius * 0.23,
                            radius * 0.23),
                    ink);
    }
}

} // namespace sprout::art
