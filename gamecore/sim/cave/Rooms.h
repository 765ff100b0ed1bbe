#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace sprout {

enum class RoomKind { Start, Passage, Nook, Exit, Lair };

/// A room drawn as text, one letter for each tile:
///
///     #  rock          .  air            =  root           x  thorns
///     b  a walker      w  a flier        s  a spitter      B  the boss
///     o  dew           +  maybe a berry  *  a berry        S, E  the start and the exit
///     < >  where a tunnel may leave, at foot level         ^ v  where a shaft may leave the roof or the floor
///
/// Every fighter must get about: no climb is over 4 tiles, no pit over 4 wide, and no gap under 3 tiles high or 2 wide.
struct RoomPlan {
    RoomKind kind = RoomKind::Passage;
    int fromDepth = 1;
    std::vector<std::string_view> rows;
};

std::span<const RoomPlan> roomPlans();

} // namespace sprout
