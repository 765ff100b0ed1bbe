#pragma once

#include "gamecore/content/Fighter.h"
#include "gamecore/sim/cave/TileMap.h"

namespace sprout {

/// Burrow's floors are at depths 1 to 3, and the boss's lair is under them.
inline constexpr int lairDepth = 4;

/// The most tiles that a cave spans, and the most that it holds.
inline constexpr int maxCaveWidth = 160;
inline constexpr int maxCaveHeight = 128;
inline constexpr std::size_t maxPickups = 256;
inline constexpr std::size_t maxNests = 128;

/// Where a pest waits until the player comes near.
struct Nest {
    Role role = Role::Walker;
    Vector2 feet;

    bool operator==(const Nest&) const = default;
};

/// A berry heals, and dew gives energy.
enum class PickupKind { Berry, Dew };

struct Pickup {
    PickupKind kind = PickupKind::Dew;
    Vector2 foot;

    Box box() const { return {foot.x - 22, foot.y - tileSide, 44, tileSide}; }
    bool operator==(const Pickup&) const = default;
};

/// One floor of Burrow. Places are in stage pixels.
struct Cave {
    std::uint64_t seed = 0;
    int depth = 1;
    TileMap tiles;
    Vector2 start;
    Vector2 goal; ///< The foot of the exit or, in the lair, of the boss.
    Box lastRoom; ///< The goal's.
    std::vector<Nest> nests;
    std::vector<Pickup> pickups;

    bool operator==(const Cave&) const = default;
};

/// Depends on its arguments alone. `depth` runs from 1 to lairDepth.
Cave generateCave(std::uint64_t seed, int depth);

} // namespace sprout
