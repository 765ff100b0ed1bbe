#pragma once

#include "gamecore/content/Content.h"

#include <vector>

namespace sprout {

/// All that a sprite brings into the game, by way of its clips and of theirs in turn.
struct Belongings {
    std::vector<ClipRef> clips; ///< Of other sprites: effects and shots.
    std::vector<const Shot*> shots;
    std::vector<const Sound*> sounds;
    std::vector<const Shake*> shakes;
    const Fighter* fighter = nullptr; ///< The first that it is the sprite of.
};

/// It points into `content`, and leaves out what that lacks. `sprite` need not be in it.
Belongings belongingsOf(const Sprite& sprite, const Content& content);

/// Whether the game goes on round the clip. It plays moves, dodges, landings and effects once, whatever they say.
bool loopsInGame(const Sprite& sprite, const Clip& clip, const Content& content);

} // namespace sprout
