#pragma once

#include "gamecore/sim/Cues.h"
#include "gamecore/sim/World.h"

namespace sprout {

/// A hitbox that is out during this tick.
struct Strike {
    std::size_t actor = 0; ///< Index into the world's actors.
    const HitBox* hit = nullptr;
    Box box; ///< From the actor's position.
    StepRef source;
};

/// What the parts of step() share while they work out one tick.
struct Tick {
    World& world;
    const Level& level;
    const Content& content;
    Cues cues;
    std::vector<Strike> strikes;
    std::vector<Actor> spawned; ///< They join the world when the tick ends.

    Duration time() const { return Ticks(world.tick); }

    void sound(Id id, const Actor& actor) { cues.sounds.push_back({id, actor.position}); }
    /// Shows a clip of the built-in effects sprite at the actor's pivot.
    void effect(Id clip, const Actor& actor)
    {
        cues.effects.push_back({{"effects", clip}, actor.position, actor.facing});
    }
};

} // namespace sprout
