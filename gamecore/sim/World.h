#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/sim/Actor.h"
#include "gamecore/sim/Level.h"
#include "gamecore/sim/burrow/Run.h"

namespace sprout {

struct Rules {
    int lives = 3;
    int clockSeconds = 0; ///< 0 for no clock.
    bool endlessLives = false;
    bool endlessEnergy = false;
    bool countdown = true;

    bool operator==(const Rules&) const = default;
};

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

inline constexpr int countdownTicks = 150;
inline constexpr std::size_t maxActors = 128;

/// Everything that decides what happens next. It is a plain value: a copy can be stepped apart from the original.
struct World {
    Rules rules;
    int tick = 0;
    Phase phase = Phase::Countdown;
    int phaseStart = 0;    ///< The tick at which the phase began.
    int fightTicks = 0;    ///< Spent in Phase::Fighting.
    int winner = noPlayer; ///< Once over; noPlayer for a draw.
    std::array<Score, playerCount> scores;
    /// The players' fighters come first, in order, and never leave. At most maxActors.
    std::vector<Actor> actors;
    int lastSerial = 0;
    Random random;
    Run run;

    int phaseAge() const { return tick - phaseStart; }
    std::size_t players() const { return std::size_t(std::ranges::count_if(actors, &Actor::isPlayer)); }
    const Actor* findActor(int serial) const;
    /// The nearest living fighter of another team, or null.
    const Actor* opponentOf(const Actor& actor) const;
    /// Gives it a serial. A full world takes no more.
    void add(Actor actor);

    bool operator==(const World&) const = default;
};

/// A fighter at full health, standing at `feet`. It is not in a world yet.
Actor makeFighter(const Fighter& fighter, Vector2 feet, const Content& content);

/// A world with one player for each of `fighters`, which must be in `content`.
World makeWorld(const std::vector<Id>& fighters, const Rules& rules, const Level& level, const Content& content,
                std::uint64_t seed);

/// The same on every machine and in every kind of build.
std::uint64_t hashOf(const World& world);

} // namespace sprout
