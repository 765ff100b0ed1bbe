#pragma once

#include "gamecore/sim/world/Actor.h"

#include <optional>

namespace sprout {

/// One step of one clip. It points into the content, and is empty if the clip is gone or has no steps.
struct Pose {
    const Sprite* sprite = nullptr;
    const Clip* clip = nullptr;
    const Step* step = nullptr;

    explicit operator bool() const { return step != nullptr; }
    /// From the pivot, x forward. Nothing if the clip has no such point.
    std::optional<Vector2> offsetOf(const QString& point) const
    {
        return step ? sprite->offsetOf(*clip, *step, point) : std::nullopt;
    }
};

Pose poseAt(ClipRef clip, Duration time, const Content& content);
/// What the actor shows, and so what it can be hit on.
Pose poseOf(const Actor& actor, const Content& content);

ClipRef clipOfState(const Fighter& fighter, State state, const Content& content);

/// On the stage: the pose's hurt boxes, or else the fighter's body.
std::vector<Box> hurtBoxesOf(const Actor& actor, const Fighter& fighter, const Pose& pose);

} // namespace sprout
