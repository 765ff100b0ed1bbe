#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/sim/world/Actor.h"
#include "gamecore/sim/world/Level.h"
#include "gamecore/sim/world/Mode.h"

#include <utility>

namespace sprout {

enum class Phase : std::uint8_t { Countdown, Fighting, Over };

struct Score {
    int lives = 0;
    int damageDealt = 0;
    int hitsLanded = 0;
    int bestCombo = 0;
    int falls = 0;     ///< Lives lost off the stage.
    int arrivedAt = 0; ///< The tick of its last entrance.

    bool operator==(const Score&) const = default;
};

inline constexpr std::size_t maxActors = 128;

/// Everything that decides what happens next. It is a plain value: a copy can be played on apart from the original.
struct World {
    Mode mode;
    int tick = 0;
    Phase phase = Phase::Countdown;
    int phaseStart = 0;        ///< The tick at which the phase began.
    int fightTicks = 0;        ///< Spent in Phase::Fighting.
    std::vector<Score> scores; ///< One for each player.
    /// The players' fighters come first, in order, and never leave. At most maxActors.
    std::vector<Actor> actors;
    int lastSerial = 0;
    Random random;

    /// For code that belongs to that mode.
    Versus& versus() { return std::get<Versus>(mode); }
    const Versus& versus() const { return std::get<Versus>(mode); }
    Run& run() { return std::get<Run>(mode); }
    const Run& run() const { return std::get<Run>(mode); }

    void enter(Phase next)
    {
        phase = next;
        phaseStart = tick;
    }
    int phaseAge() const { return tick - phaseStart; }
    std::size_t players() const { return scores.size(); }
    bool isWonBy(const Actor& actor) const;
    /// Whether it is over, and no other world follows.
    bool isGameOver() const;
    const Actor* findActor(int serial) const;
    Actor* findActor(int serial) { return const_cast<Actor*>(std::as_const(*this).findActor(serial)); }
    /// The nearest living fighter of another team, or null.
    const Actor* opponentOf(const Actor& actor) const;
    /// Gives it a serial. A full world takes no more.
    void add(Actor actor);

    bool operator==(const World&) const = default;
};

/// A fighter at full health, standing at `feet`. It is not in a world yet.
Actor makeFighter(const Fighter& fighter, Vector2 feet, const Content& content);

} // namespace sprout
