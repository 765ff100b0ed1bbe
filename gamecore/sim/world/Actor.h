#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/input/Input.h"

#include <utility>

namespace sprout {

enum class ActorKind : std::uint8_t { Fighter, Shot };

inline constexpr int noPlayer = -1;
inline constexpr int noPlatform = -1;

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

    /// Grabs have groups of their own, so that a throw in the same clip still lands.
    static std::uint32_t entry(int target, const HitBox& hit)
    {
        return std::uint32_t(target) * 64 + std::uint32_t(hit.group) * 2 + std::uint32_t(hit.grabs);
    }
    bool has(int target, const HitBox& hit) const { return std::ranges::count(entries, entry(target, hit)) > 0; }
    void add(int target, const HitBox& hit)
    {
        std::shift_right(entries.begin(), entries.end(), 1);
        entries.front() = entry(target, hit);
    }
    bool operator==(const HitMemory&) const = default;
};

/// What lasts through all the clips of a move. A shot has that of the move that fired it.
struct ActiveMove {
    Id id;
    MoveButton button = MoveButton::Attack; ///< The last that it was begun or carried on with.
    int start = 0;                          ///< The world's tick at that press.
    int branchesTaken = 0;                  ///< Since then.
    bool earnsEnergy = true;
    double damageScale = 1; ///< These two grow while a step holds.
    double knockbackScale = 1;

    bool operator==(const ActiveMove&) const = default;
};

struct Grab {
    int target = 0; ///< Its serial, or 0 if nobody is held.
    HitBoxRef box;  ///< That caught it.
    Vector2 offset; ///< Of the middle of its body, x forward.

    bool operator==(const Grab&) const = default;
};

/// What an actor is doing.
struct Action {
    State state = State::Idle; ///< A shot is Idle in flight, and then Die.
    ClipRef clip;
    Duration clipTime{}; ///< How much of the clip has played.
    int stateAge = 0;    ///< Ticks in this state and clip, hit-stop left out.
    ActiveMove move;
    HitMemory hits;
    Grab grab;
    int heldTicks = 0;   ///< For which the present step has held.
    int landedAt = 0;    ///< The stateAge at which it landed during this clip, or 0.
    bool hasHit = false; ///< These two are for this clip as well.
    bool wasHit = false;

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
    int turnTicks = 0;      ///< It has just turned round, so the way it holds still counts as Back.
    bool jumpIsUp = false;  ///< The buffered jump came with Up, and gives way to an Up move.
    int airJumpsUsed = 0;
    std::array<std::uint8_t, 64> moveUses{}; ///< In this jump, by the move's place in the fighter's list.
    double cuttableJump = 0;                 ///< The take-off speed of a jump that letting go would shorten.
    bool airDodgeUsed = false;
    bool glides = false; ///< In a steered air dodge, free of gravity.

    std::uint8_t& buffer(Button button) { return bufferTicks[std::size_t(button)]; }
    bool isBuffered(Button button) const { return bufferTicks[std::size_t(button)] > 0; }
    /// Uses up a buffered press, if there is one.
    bool take(Button button) { return std::exchange(buffer(button), 0) > 0; }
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
    bool isInMove() const { return action.state == State::Move; }
    bool isStunned() const { return action.state == State::Hurt || action.state == State::Grabbed; }
    /// Whether the branches and holds of its steps count.
    bool canBranch() const { return isInMove() || action.state == State::Dodge; }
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
