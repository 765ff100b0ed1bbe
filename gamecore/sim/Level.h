#pragma once

#include "gamecore/content/Stage.h"
#include "gamecore/input/Input.h"

#include <memory>

namespace sprout {

struct Cave;

/// The ground that a world stands on. It does not change while it is played.
struct Level {
    Id stage; ///< Gives the scenery and the music.
    std::vector<Platform> platforms;
    Box bounds = stageBox;                   ///< The camera stays inside.
    std::array<Vector2, playerCount> starts; ///< Where the players' feet begin.
    std::shared_ptr<const Cave> cave;        ///< Only in Burrow.

    /// Past the sides or the bottom of this, a fighter is out. There is no limit above.
    Box blastLines() const { return bounds.grown(160); }
};

using LevelPtr = std::shared_ptr<const Level>;

inline LevelPtr makeLevel(const Stage& stage)
{
    return std::make_shared<const Level>(
        Level{.stage = stage.id, .platforms = stage.platforms, .starts = {stage.firstStart, stage.secondStart}});
}

} // namespace sprout
