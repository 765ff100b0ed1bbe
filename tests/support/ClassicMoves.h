#pragma once

#include "gamecore/content/Move.h"

#include <array>
#include <vector>

namespace sprout {

/// Five attacks and a super, from the clips of the standing, running, down, air and down-air attacks and the super.
/// Those left out play the first.
inline std::vector<Move> classicMoves(const std::array<Id, 6>& clips)
{
    using enum MoveButton;
    std::vector<Move> moves{{"attack", {}, Attack, Aim::None, Place::Ground, clips[0]},
                            {"run-attack", {}, Attack, Aim::None, Place::Running, clips[1]},
                            {"down-attack", {}, Attack, Aim::Down, Place::Ground, clips[2]},
                            {"air-attack", {}, Attack, Aim::None, Place::Air, clips[3]},
                            {"down-air", {}, Attack, Aim::Down, Place::Air, clips[4]},
                            {"special", {}, Special, Aim::None, Place::Ground, clips[5], int(fullEnergy)},
                            {"air-special", {}, Special, Aim::None, Place::Air, clips[5], int(fullEnergy)}};
    for (Move& move : moves) {
        move.clip = move.clip ? move.clip : clips[0];
        move.mayLeaveLedge = true;
    }
    return moves;
}

} // namespace sprout
