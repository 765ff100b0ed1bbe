#pragma once

#include "assets/source/figures/rig/Pose.h"

/// What the pests have in common.
namespace sprout::art {

inline constexpr Cel verminCel{112, 88, {56, 68}};

/// A pose for something with no hands or feet to place.
Pose bodyPose(int ticks, Vector2 hips, double lean, double height, Mood mood, double power = 0);

/// A loop that bobs by `bob` and squashes by `squash` about a pose.
PoseClip bobbing(const char* name, const Pose& pose, int frames, double bob, double squash, Vector2 wind = {});

/// Idle and run, then the hurt and die that all small pests share, then the attack.
std::vector<PoseClip> verminClips(PoseClip idle, PoseClip run, PoseClip attack, double middleHeight);

/// The exclamation mark that announces an attack.
Drawing warning(Vector2 foot);

/// One glaring eye, looking right.
void drawBeadyEye(Canvas& canvas, Vector2 centre, double radius, Mood mood);

} // namespace sprout::art
