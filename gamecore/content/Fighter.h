#pragma once

#include "gamecore/content/Move.h"
#include "gamecore/sprite/Sprite.h"

#include <vector>

namespace sprout {

/// What a fighter is doing. Each state but Move plays one clip, which the fighter names.
enum class State : std::uint8_t { Idle, Run, Jump, Fall, Land, Dodge, Helpless, Hurt, Grabbed, Die, Win, Move };
inline constexpr std::size_t stateCount = std::size_t(State::Move);

/// Who presses a fighter's buttons: a player, or one of the pests' minds.
enum class Role { Playable, Walker, Flier, Spitter, Boss };

/// Anything that walks or flies and fights. Lengths are stage pixels, and times are seconds unless named otherwise.
struct Fighter {
    Id id;
    QString name;
    QString description;
    Role role = Role::Playable;
    Id sprite;
    std::array<Id, stateCount> clips; ///< By State. See clipFor() for those left empty.
    Id portrait;                      ///< A clip for the HUD; without one the idle picture is used.

    int health = 100;
    double weight = 1; ///< Divides knockback.
    double energyPerDamage = 2;
    double bodyWidth = 48;
    double bodyHeight = 92;

    double runSpeed = 480;
    double acceleration = 4800;
    double airSpeed = 420;
    double airAcceleration = 2600;
    double gravity = 2300;
    double jumpSpeed = 880;
    double airJumpSpeed = 800;
    int airJumps = 1;
    double shortHop = 0.6; ///< Of the jump's height.
    double fallSpeed = 900;
    double fastFall = 1.5;
    double dodgeSpeed = 620;
    int coyoteTicks = 6;
    int bufferTicks = 6;

    std::vector<Move> moves;

    Id& clipOf(State state) { return clips[std::size_t(state)]; }
    const Id& clipOf(State state) const { return clips[std::size_t(state)]; }
    const Move* findMove(Id move) const;
    bool operator==(const Fighter&) const = default;
};

/// The clip that a state plays: its own, or else that of the most similar state that has one, or else the sprite's
/// first. For State::Move it is that of the first move. Null only if the sprite has no clips.
const Clip* clipFor(const Fighter& fighter, const Sprite& sprite, State state);

} // namespace sprout
