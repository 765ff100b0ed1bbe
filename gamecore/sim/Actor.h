#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/input/Input.h"

namespace sprout {

enum class ActorKind : std::uint8_t { Fighter, Shot };

inline constexpr int noPlayer = -1;
inline constexpr int noPlatform = -1;
inline constexpr double fullEnergy = 100;

/// Whom an actor's hitboxes have already hit. The oldest entry gives way when it is full.
class HitMemory {
public:
    bool has(int target, int group) const { return std::ranges::count(m_entries, entry(target, group)) > 0; }
    void add(int target, int group)
    {
        std::shift_right(m_entries.begin(), m_entries.end(), 1);
        m_entries.front() = entry(target, group);
    }
    bool operator==(const HitMemory&) const = default;

private:
    static std::uint32_t entry(int target, int group) { return std::uint32_t(target) * 32 + std::uint32_t(group); }

    std::array<std::uint32_t, 12> m_entries{};
};

/// What a pest remembers.
struct Mind {
    Vector2 home;
    int restTicks = 0; ///< Until it may attack again.
    int moves = 0;     ///< Made so far, which is a boss's place in its pattern.

    bool operator==(const Mind&) const = default;
};

/// A fighter, pest or shot. Counters named ...Ticks count down to 0.
struct Actor {
    int serial = 0; ///< From 1; never used twice in a world.
    ActorKind kind = ActorKind::Fighter;
    Id type;               ///< In Content::fighters or Content::shots.
    int player = noPlayer; ///< Who plays it, or fired it.
    int team = 0;          ///< Team mates do not hit each other.
    bool secondPalette = false;
    bool gone = false; ///< Leaves the world at the end of this tick.

    Vector2 position; ///< Of the pivot: a fighter's feet.
    Vector2 moved;    ///< During the last tick.
    Vector2 velocity; ///< In px/s.
    Facing facing = Facing::Right;
    int platform = noPlatform; ///< What it stands on.

    State state = State::Idle; ///< A shot is Idle in flight, and then Die.
    ClipRef clip;
    Duration clipTime{}; ///< How much of the clip has played.
    int stateAge = 0;    ///< Ticks in this state, hit-stop left out.
    int moveStart = 0;   ///< The world's tick when the move began that this is, or was fired by.
    bool earnsEnergy = true;
    HitMemory hits;

    int health = 0;
    double energy = 0;
    int hitStopTicks = 0;
    int stunTicks = 0;
    int flashTicks = 0;
    int safeTicks = 0; ///< Cannot be hit, and blinks.
    int comboHits = 0; ///< Taken since it was last free to act.

    std::array<std::uint8_t, buttonCount> bufferTicks{}; ///< Presses that wait for their chance.
    int coyoteTicks = 0;
    int dropTicks = 0;      ///< Falls through one-way platforms.
    int dodgeWaitTicks = 0; ///< Until it may dodge again.
    int downHeld = 0;       ///< Ticks for which Down has asked to drop through.
    int airJumpsUsed = 0;
    double cuttableJump = 0; ///< The take-off speed of a jump that letting go would shorten.
    bool airDodgeUsed = false;
    bool glides = false; ///< In a steered air dodge, free of gravity.

    Mind mind;

    bool isGrounded() const { return platform != noPlatform; }
    bool isAlive() const { return state != State::Die; }
    bool isPlayer() const { return kind == ActorKind::Fighter && player != noPlayer; }
    bool isPest() const { return kind == ActorKind::Fighter && player == noPlayer; }
    /// May start a move, a jump or a dodge.
    bool isFree() const { return state <= State::Land; }
    bool operator==(const Actor&) const = default;
};

inline Box bodyAt(Vector2 feet, const Fighter& fighter)
{
    return {feet.x - fighter.bodyWidth / 2, feet.y - fighter.bodyHeight, fighter.bodyWidth, fighter.bodyHeight};
}

} // namespace sprout
