#pragma once

#include "gamecore/sim/Cues.h"
#include "gamecore/sim/World.h"

namespace sprout {

/// What Training shows about the last hit between the players.
struct Readout {
    int attacker = noPlayer;
    int damage = 0;
    int comboHits = 0;
    int comboDamage = 0;
    /// For each player, the first tick after the hit at which it could act again; 0 until then.
    std::array<int, playerCount> freeAt{};

    void update(const World& world, const Cues& cues);
    /// How many ticks sooner the attacker could act than its target, once both can.
    std::optional<int> advantage() const;

    bool operator==(const Readout&) const = default;
};

} // namespace sprout
