#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// Places in a clip's steps, ascending and without repeats.
using StepIndices = std::vector<int>;

/// The steps from `a` to `b`, both included, whichever comes first.
StepIndices stepRange(int a, int b);
std::vector<Step> stepsAt(const Clip& clip, const StepIndices& indices);
Duration totalDuration(const Clip& clip, const StepIndices& indices);
/// Steps that show `frames` as their source asks.
std::vector<Step> stepsShowing(const Atlas& atlas, const std::vector<int>& frames);

// These keep the intro on the steps that it had. Those that place steps return where they are afterwards.

/// Gives the steps new ids.
StepIndices insertSteps(Clip& clip, int before, std::vector<Step> steps);
void removeSteps(Clip& clip, const StepIndices& indices);
/// Gathers the steps before the one that is now at `before`.
StepIndices moveSteps(Clip& clip, const StepIndices& indices, int before);
void reverseSteps(Clip& clip, const StepIndices& indices);

/// Keeps the duration within what a project can hold.
void setDuration(Step& step, Duration duration);
/// Stretches the steps in proportion until they last `total`. If it and they are whole ticks, they stay whole ticks,
/// unless that would leave a step no time.
void fitDurations(Clip& clip, const StepIndices& indices, Duration total);
void multiplyDurations(Clip& clip, const StepIndices& indices, double factor);

} // namespace sprout
