#pragma once

#include "gamecore/sim/cave/Cave.h"

#include <bitset>
#include <variant>

namespace sprout {

// Each mode is a struct of what it keeps, with three answers that the rest of the game needs: lives(), isWonBy() and
// goesOn(). Its rules are in sim/modes.

inline constexpr int countdownTicks = 150;

/// What the countdown shows at this tick: 3, 2, 1.
constexpr int countdownNumber(int tick)
{
    return 3 - tick * 3 / countdownTicks;
}

struct Rules {
    int lives = 3;        ///< 0 for endless lives.
    int clockSeconds = 0; ///< 0 for no clock.
    bool endlessEnergy = false;
    bool countdown = true;

    bool operator==(const Rules&) const = default;
};

/// A match: teams fight until one is left, or the clock runs out.
struct Versus {
    Rules rules;
    std::optional<int> winner; ///< A team, once it is over and unless it is a draw.

    /// That each player begins with; 0 if they are endless.
    int lives() const { return rules.lives; }
    bool isWonBy(int team) const { return winner == team; }
    /// Whether another world follows once this one is over.
    bool goesOn() const { return false; }
    bool operator==(const Versus&) const = default;
};

/// What a pest remembers.
struct Mind {
    int pest = 0; ///< Its serial.
    Vector2 home;
    int restTicks = 0; ///< Until it may attack again.
    int moves = 0;     ///< Made so far, which is a boss's place in its pattern.

    bool operator==(const Mind&) const = default;
};

/// Burrow's map is uncovered in squares of this many tiles.
inline constexpr int mapCell = 4;

/// A run through Burrow. Each floor is a world of its own, to which the first three members carry over.
struct Run {
    static constexpr int playerTeam = 0;
    static constexpr int pestTeam = 1;

    int depth = 1;
    int dew = 0;
    int pestsBeaten = 0;
    bool isFloorWon = false;
    std::bitset<maxPickups> taken; ///< These two go by the index in the Cave.
    std::bitset<maxNests> hatched;
    std::bitset<maxCaveWidth / mapCell * maxCaveHeight / mapCell> explored;
    std::vector<Mind> minds;

    /// The bit of `explored` for a tile inside the cave.
    static constexpr std::size_t cellOf(int x, int y)
    {
        return std::size_t(y / mapCell * (maxCaveWidth / mapCell) + x / mapCell);
    }
    int lives() const { return 1; }
    bool isWonBy(int team) const { return isFloorWon && team == playerTeam; }
    bool goesOn() const { return isFloorWon && depth < lairDepth; }
    bool operator==(const Run&) const = default;
};

using Mode = std::variant<Versus, Run>;

} // namespace sprout
