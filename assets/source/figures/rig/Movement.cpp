#include "assets/source/figures/rig/Movement.h"

#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"

namespace sprout::art {
namespace {

/// Two breaths, with a blink in the second.
PoseClip idleClip(const Bearing& bearing)
{
    constexpr int breath = 6;
    PoseClip clip{"idle", looping, {}, {}};
    for (int i = 0; i < 2 * breath; ++i) {
        const double turns = double(i) / breath;
        Pose pose = bearing.standing.lasting(bearing.idleTicks);
        pose.hips.y += std::round(bearing.bounce * (1 - wave(turns + 0.25)));
        pose.leadHand.y -= std::round(wave(turns));
        pose.rearHand.y -= std::round(wave(turns - 0.1));
        pose.aim += 3 * wave(turns);
        clip.poses.push_back(i == 9 ? pose.feeling(Mood::Blink) : pose);
    }
    return clip;
}

PoseClip runClip(const Bearing& bearing)
{
    // One foot's round, in strides: contact, sink, push, leave, kick up, pass, knee up, reach.
    static constexpr std::array<Vector2, 8> path{
        {{0.95, 0}, {0.25, 0}, {-0.6, 0}, {-1.2, -0.4}, {-1.15, -0.8}, {-0.45, -0.55}, {0.6, -0.6}, {1.2, -0.45}}};
    static constexpr std::array<double, 4> sink{0, 2, -1, -3};
    PoseClip clip{"run", looping, {-9, -2}, {}};
    for (std::size_t i = 0; i < path.size(); ++i) {
        const double swing = wave(double(i) / path.size() + 0.3);
        Pose pose = bearing.running.lasting(bearing.runTicks);
        pose.hips.y += sink[i % 4];
        pose.height -= sink[i % 4] * 0.015;
        pose.leadFoot = path[i] * bearing.stride;
        pose.rearFoot = path[(i + 4) % path.size()] * bearing.stride;
        pose.leadHand += Vector2{-swing * bearing.armSwing, -sink[i % 4] * 0.4};
        pose.rearHand += Vector2{swing * 6, -std::abs(swing) * 2};
        pose.aim -= swing * 6;
        clip.poses.push_back(pose);
    }
    return clip;
}

PoseClip jumpClip(const Bearing& bearing)
{
    Pose launch = bearing.rising.lasting(4);
    launch.height = 1.16;
    launch.leadFoot = {2, 2};
    launch.rearFoot = {-3, 3};
    Pose tuck = bearing.rising.lasting(8);
    tuck.height = 0.97;
    tuck.lean += 8;
    tuck.leadFoot.y -= 1;
    tuck.rearFoot += {-2, -5};
    return {"jump", once, {-1, 6}, {launch, bearing.rising.lasting(5), bearing.rising.lasting(5), tuck}};
}

PoseClip fallClip(const Bearing& bearing)
{
    PoseClip clip{"fall", looping, {0, -11}, {}};
    for (const double flap : {0, 1, 0, -1}) {
        Pose pose = bearing.falling.lasting(5);
        pose.leadHand.y += flap;
        pose.rearHand.y -= flap * 2;
        pose.leadFoot.y -= flap;
        pose.rearFoot.x += flap;
        clip.poses.push_back(pose);
    }
    return clip;
}

Pose crouched(const Bearing& bearing, int ticks, double depth)
{
    Pose pose = bearing.standing.lasting(ticks);
    pose.hips.y += 4 * depth;
    pose.height = 1 - 0.14 * depth;
    pose.lean += 10 * depth;
    pose.leadFoot.x += 2 * depth;
    pose.rearFoot.x -= 2 * depth;
    pose.rearHand.x -= 3 * depth;
    return pose;
}

PoseClip dodgeClip(const Bearing& bearing)
{
    using materials::skyLight;
    constexpr Vector2 middle{0, -25};
    PoseClip clip{"dodge", once, {}, {}};
    clip.poses.push_back(
        bearing.guarding.lasting(5).behind(halo(middle, {32, 32}, 3, skyLight)).over(glint({23, -46}, 8, skyLight)));
    Pose curled = bearing.guarding.feeling(Mood::Blink);
    curled.hips = {0, 2};
    curled.height = 0.88;
    curled.leadFoot = {7, -7};
    curled.rearFoot = {1, -5};
    for (const auto& [ticks, roll] : {std::pair{3, 80}, {3, 165}, {3, 250}, {2, 325}}) {
        clip.poses.push_back(
            curled.lasting(ticks).rolled(roll).behind(swipe(middle, {29, 29}, 270 - roll, 80 - roll, 7, skyLight)));
    }
    clip.poses.push_back(crouched(bearing, 5, 1).feeling(Mood::Stern));
    clip.poses.push_back(crouched(bearing, 4, 0.4));
    return clip;
}

Pose flung(const Bearing& bearing, int ticks, double lean, double flail, Mood mood)
{
    return {ticks,
            {1, -2},
            lean,
            1,
            polar(5 + flail * 25, bearing.reach),
            45 + flail * 25,
            polar(175 + flail * 25, bearing.reach),
            {12, -6 - flail * 2},
            {1 - flail * 2, -2},
            mood};
}

PoseClip hurtClip(const Bearing& bearing)
{
    Pose struck = flung(bearing, 5, -26, 1, Mood::Ouch);
    struck.height = 1.12;
    return {"hurt",
            once,
            {7, -3},
            {struck, flung(bearing, 6, -20, -0.5, Mood::Ouch), flung(bearing, 6, -12, 0.4, Mood::Shock)}};
}

/// A beaten fighter flies off the stage, so after the first frame it tumbles for as long as need be.
PoseClip dieClip(const Bearing& bearing)
{
    constexpr int turnFrames = 8;
    PoseClip clip{"die", looping, {3, 0}, {flung(bearing, 7, -24, 1, Mood::Shock)}};
    for (int i = 1; i <= turnFrames; ++i)
        clip.poses.push_back(flung(bearing, 3, -8, wave(i / 4.0), Mood::Out).rolled(-360.0 * i / turnFrames));
    return clip;
}

} // namespace

std::vector<PoseClip> withMovement(const Bearing& bearing, const std::vector<PoseClip>& moves)
{
    std::vector<PoseClip> clips{
        idleClip(bearing),
        runClip(bearing),
        jumpClip(bearing),
        fallClip(bearing),
        {"land",
         once,
         {0, 3},
         {crouched(bearing, 3, 1).feeling(Mood::Blink), crouched(bearing, 3, 0.6), crouched(bearing, 3, 0.2)}},
        dodgeClip(bearing),
        hurtClip(bearing),
        dieClip(bearing),
    };
    clips.insert(clips.end(), moves.begin(), moves.end());
    return clips;
}

} // namespace sprout::art
