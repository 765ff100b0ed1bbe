#pragma once

#include "gamecore/content/Stock.h"
#include "gamecore/sim/world/Cues.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// A hitbox that is out during this tick.
struct Strike {
    std::size_t actor = 0; ///< Index into the world's actors.
    const HitBox* hit = nullptr;
    Box box; ///< From the actor's position.
    HitBoxRef source;
};

/// What the parts of advance() share while they work out one tick.
struct Tick {
    World& world;
    const Level& level;
    const Content& content;
    Cues cues;
    std::vector<Strike> strikes;
    std::vector<Actor> spawned; ///< They join the world when the tick ends.

    Duration time() const { return Ticks(world.tick); }

    void sound(StockSound id, const Actor& actor) { cues.sounds.push_back({id, actor.body.position}); }
    /// At the actor's pivot.
    void effect(StockEffect id, const Actor& actor)
    {
        cues.effects.push_back({clipOfEffect(id), actor.body.position, actor.body.facing});
    }
};

} // namespace sprout
