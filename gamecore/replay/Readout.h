#pragma once

#include "gamecore/sim/world/Cues.h"
#include "gamecore/sim/world/World.h"

namespace sprout {

/// What Training shows about the last hit between players.
struct Readout {
    std::array<int, 2> players{noPlayer, noPlayer}; ///< The attacker and its target.
    int damage = 0;
    int comboHits = 0;
    int comboDamage = 0;
    /// For those two, the first tick after the hit at which each could act again; 0 until then.
    std::array<int, 2> freeAt{};

    void update(const World& world, const Cues& cues);
    /// How many ticks sooner the attacker could act than its target, once both can.
    std::optional<int> advantage() const;

    bool operator==(const Readout&) const = default;
};

} // namespace sprout
