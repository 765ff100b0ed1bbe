#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

struct SoundCue {
    Id sound;
    Vector2 place;
};

struct ShakeCue {
    Id shake;
    Facing facing = Facing::Right; ///< The way that a kick goes.

    bool operator==(const ShakeCue&) const = default;
};

struct EffectCue {
    ClipRef clip;
    Vector2 place;
    Facing facing = Facing::Right;
    int sparks = 0;
    int actor = 0; ///< The serial of the actor whose `point` it follows, or 0.
    QString point;

    bool operator==(const EffectCue&) const = default;
};

struct CalloutCue {
    QString text;
    int actor = 0; ///< Its serial.

    bool operator==(const CalloutCue&) const = default;
};

struct HitCue {
    int attacker = 0; ///< A player, or noPlayer.
    int target = 0;   ///< Likewise.
    int damage = 0;
    int comboHits = 0;
    int moveStart = 0; ///< The tick at which the move began that caused it.
    HitBoxRef source;
};

/// What one tick gives the eye and ear. Nothing here feeds back into the world.
struct Cues {
    std::vector<SoundCue> sounds;
    std::vector<ShakeCue> shakes;
    std::vector<EffectCue> effects;
    std::vector<CalloutCue> callouts;
    std::vector<HitCue> hits;
};

} // namespace sprout
