#pragma once

#include "gamecore/sprite/Clip.h"

namespace sprout {

/// One pass of a clip as a fighting game's player counts it. The three times add up to the pass.
struct FrameData {
    Duration startUp{};  ///< Before the first step that has a hitbox or fires a shot.
    Duration active{};   ///< From there to the end of the last such step.
    Duration recovery{}; ///< The rest.

    bool operator==(const FrameData&) const = default;
};

/// Nothing, if the clip never attacks.
std::optional<FrameData> frameDataOf(const Clip& clip);

} // namespace sprout
