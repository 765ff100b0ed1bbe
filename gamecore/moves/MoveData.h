#pragma once

#include "gamecore/content/Content.h"

#include <cstdint>
#include <optional>

namespace sprout {

enum class MoveKind : std::uint8_t { Strike, Grab, Shot, Other };

/// What one tap of a move's button does, in ticks. The three times are those of a miss, and add up to the whole move.
struct MoveData {
    MoveKind kind = MoveKind::Other;
    int startup = 0;  ///< Before its first hitbox or shot, or else its first frame that counters.
    int active = 0;   ///< From there to the end of the last.
    int recovery = 0; ///< The rest, and so the whole of a move that has none of those.
    int damage = 0;   ///< Of all its hits on the target.
    /// How much sooner than its target the fighter can act after the last hit. Nothing if it hits no one.
    std::optional<int> onHit;

    bool operator==(const MoveData&) const = default;
};

/// Plays the move by the game's own rules, on flat ground. The target is the fighter's like with 100 health, weight 1.
MoveData measure(const Fighter& fighter, const Move& move, const Content& content);

} // namespace sprout
