#pragma once

#include <bitset>

namespace sprout {

/// Burrow's floors are at depths 1 to 3, and the boss's lair is under them.
inline constexpr int lairDepth = 4;

/// The most tiles that a cave spans.
inline constexpr int maxCaveWidth = 160;
inline constexpr int maxCaveHeight = 128;
/// The map is uncovered in squares of this many tiles.
inline constexpr int mapCell = 4;

/// How far a run through Burrow has come.
struct Run {
    int depth = 0; ///< 0 in any other mode.
    int dew = 0;
    int pestsBeaten = 0;

    /// These three are of the present floor, and the first two go by the index in its Cave.
    std::bitset<256> taken;
    std::bitset<128> hatched;
    std::bitset<maxCaveWidth / mapCell * maxCaveHeight / mapCell> explored;

    /// The bit of `explored` for a tile inside the cave.
    static constexpr std::size_t cellOf(int x, int y)
    {
        return std::size_t(y / mapCell * (maxCaveWidth / mapCell) + x / mapCell);
    }
    bool operator==(const Run&) const = default;
};

} // namespace sprout
