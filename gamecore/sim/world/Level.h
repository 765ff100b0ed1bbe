#pragma once

#include "gamecore/input/Input.h"
#include "gamecore/sim/cave/Cave.h"

#include <memory>

namespace sprout {

/// The ground that a world stands on. No tick changes it.
struct Level {
    Id stage; ///< Gives the scenery and the music.
    std::vector<Platform> platforms;
    Box bounds = stageBox;                  ///< The camera stays inside.
    std::array<Vector2, maxPlayers> starts; ///< Where the players' feet begin.
    std::optional<Cave> cave;               ///< What the platforms were dug from, unless they are the stage's.

    /// Past the sides or the bottom of this, an actor is out. There is no limit above.
    Box blastLines() const { return bounds.grown(160); }
    bool isOut(Vector2 place) const
    {
        return place.x < blastLines().x || place.x > blastLines().right() || place.y > blastLines().bottom();
    }
    const Platform* findPlatform(int id) const
    {
        const auto found = std::ranges::find(platforms, id, &Platform::id);
        return found == platforms.end() ? nullptr : &*found;
    }
};

using LevelPtr = std::shared_ptr<const Level>;

/// A stage gives two starts, and further players begin between them.
inline LevelPtr makeLevel(const Stage& stage)
{
    const Vector2 third = (stage.secondStart - stage.firstStart) / 3;
    return std::make_shared<const Level>(
        Level{.stage = stage.id,
              .platforms = stage.platforms,
              .starts = {stage.firstStart, stage.secondStart, stage.firstStart + third, stage.secondStart - third}});
}

} // namespace sprout
