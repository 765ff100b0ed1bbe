#pragma once

#include "assets/source/figures/rig/Pose.h"

namespace sprout::art {

/// How one fighter carries itself. Its everyday clips are all worked out from this.
struct Bearing {
    Pose standing;
    Pose running; ///< Its feet are ignored.
    Pose rising;
    Pose falling;
    Pose guarding;
    double bounce = 1;   ///< Of the idle, in art pixels.
    double stride = 11;  ///< From under the hips to the farthest step.
    double armSwing = 6; ///< Of the lead hand as it runs.
    double reach = 13;   ///< From the chest to an outflung hand.
    int idleTicks = 6;   ///< For each frame.
    int runTicks = 3;
};

/// Idle, run, jump, fall, land, dodge, hurt and die, followed by `moves`.
std::vector<PoseClip> withMovement(const Bearing& bearing, const std::vector<PoseClip>& moves);

} // namespace sprout::art
