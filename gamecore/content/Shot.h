#pragma once

#include "gamecore/sprite/Clip.h"

namespace sprout {

/// What a shot does when it meets the level.
enum class OnGround { Breaks, Passes, Slides };

/// A projectile. It hits with the hitboxes of its clips, so an explosion is a death clip with a hitbox.
struct Shot {
    Id id;
    QString name;
    ClipRef clip;
    ClipRef deathClip; ///< Plays where the shot breaks or runs out; the shot leaves when it ends.
    double speed = 750;
    double angle = 0; ///< Degrees above forward.
    double gravity = 0;
    Duration lifetime = 2s;
    OnGround onGround = OnGround::Breaks;
    bool pierces = false; ///< Flies on after a hit.
    bool reflectable = true;

    bool operator==(const Shot&) const = default;
};

} // namespace sprout
