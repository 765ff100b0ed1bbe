#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/input/Input.h"

namespace sprout {

enum class ActorKind : std::uint8_t { Fighter, Shot };

inline constexpr int noPlayer = -1;
inline constexpr int noPlatform = -1;
inline constexpr double fullEnergy = 100;

/// Who an actor is. It is the same in every life.
struct Identity {
    int serial = 0; ///< From 1; never used twice in a world.
    ActorKind kind = ActorKind::Fighter;
    Id type;               ///< In Content::fighters or Content::shots.
    int player = noPlayer; ///< Who plays it, or fired it.
    int team = 0;          ///< Team mates do not hit each other.
    int palette = 0;       ///< 0 for the art's own colours.

    bool operator==(const Identity&) const = default;
};

struct Body {
    Vector2 position; ///< Of the pivot: a fighter's feet.
    Vector2 moved;    ///< During the last tick.
    Vector2 velocity; ///< In px/s.
    Facing facing = Facing::Right;
    int platform = noPlatform; ///< The id of what it stands on.

    bool operator==(const Body&) const = default;
};

/// Whom an actor's hitboxes have already hit. The oldest entry gives way when it is full.
struct HitMemory {
    std::array<std::uint32_t, 12> entries{};

    static std::uint32_t entry(int target, int group) { return std::uint32_t(target) * 32 + std::uint32_t(group); }
    bool has(int target, int group) const { return std::ranges::count(entries, entry(target, group)) > 0; }
    void add(int target, int group)
    {
        std::shift_right(entries.begin(), entries.end(), 1);
        entries.front() = entry(target, group);
    }
    bool operator==(const HitMemory&) const = default;
};

/// What an actor is doing.
struct Action {
    State state = State::Idle; ///< A shot is Idle in flight, and then Die.
    ClipRef clip;
    Duration clipTime{}; ///< How much of the clip has played.
    int stateAge = 0;    ///< Ticks in this state, hit-stop left out.
    int moveStart = 0;   ///< The world's tick when the move began that this is, or was fired by.
    bool earnsEnergy = true;
    HitMemory hits;

    bool operator==(const Action&) const = default;
};

/// What hits have done to it. Counters named ...Ticks count down to 0.
struct Status {
    int hitStopTicks = 0;
    int stunTicks = 0;
    int flashTicks = 0;
    int safeTicks = 0; ///< Cannot be hit, and blinks.
    int comboHits = 0; ///< Taken since it was last free to act.

    bool operator==(const Status&) const = default;
};

/// What decides how a fighter answers its buttons.
struct Control {
    std::array<std::uint8_t, buttonCount> bufferTicks{}; ///< Presses that wait for their chance.
    int coyoteTicks = 0;
    int dropTicks = 0;      ///< Falls through one-way platforms.
    int dodgeWaitTicks = 0; ///< Until it may dodge again.
    int downHeld = 0;       ///< Ticks for which Down has asked to drop through.
    int airJumpsUsed = 0;
    double cuttableJump = 0; ///< The take-off speed of a jump that letting go would shorten.
    bool airDodgeUsed = false;
    bool glides = false; ///< In a steered air dodge, free of gravity.

    bool operator==(const Control&) const = default;
};

/// A fighter, pest or shot. What comes before `body` lasts across lives and floors, and the rest begins afresh.
struct Actor {
    Identity identity;
    int health = 0;
    double energy = 0;
    Body body;
    Action action;
    Status status;
    Control control;
    bool gone = false; ///< Leaves the world at the end of this tick.

    void enterAt(Vector2 feet, Facing facing, ClipRef clip)
    {
        *this = {identity, health, energy, {.position = feet, .facing = facing}, {.clip = clip}};
    }

    bool isFighter() const { return identity.kind == ActorKind::Fighter; }
    bool isShot() const { return identity.kind == ActorKind::Shot; }
    bool isPlayer() const { return isFighter() && identity.player != noPlayer; }
    bool isPest() const { return isFighter() && identity.player == noPlayer; }
    bool isGrounded() const { return body.platform != noPlatform; }
    bool isAlive() const { return action.state != State::Die; }
    /// May start a move, a jump or a dodge.
    bool isFree() const { return action.state <= State::Land; }
    bool operator==(const Actor&) const = default;
};

/// Null for a shot, and for a fighter that has been deleted.
inline const Fighter* fighterOf(const Actor& actor, const Content& content)
{
    return actor.isFighter() ? content.fighters.find(actor.identity.type) : nullptr;
}

inline Box bodyAt(Vector2 feet, const Fighter& fighter)
{
    return {feet.x - fighter.bodyWidth / 2, feet.y - fighter.bodyHeight, fighter.bodyWidth, fighter.bodyHeight};
}

} // namespace sprout
