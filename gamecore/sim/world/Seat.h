#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// Who presses a player's buttons. The last four are training dummies and yardsticks.
enum class Controller : std::uint8_t { Human, Easy, Normal, Hard, Stands, Jumps, Dodges, Hammers };

/// One player's place in a game.
struct Seat {
    Id fighter;
    Controller controller = Controller::Human;
    std::size_t device = 0;     ///< Which set of keys and which pad a human uses.
    std::optional<int> team;    ///< Given for all seats or for none; then each is a team, numbered as the seat is.
    std::optional<int> palette; ///< See paletteOf().

    bool operator==(const Seat&) const = default;
};

/// In the order of the players; at most maxPlayers.
using Seats = std::vector<Seat>;

/// Unless a seat has chosen its palette, fighters that share a sprite take its palettes in turn.
inline int paletteOf(const Seats& seats, std::size_t player, const Content& content)
{
    const auto spriteOf = [&](const Seat& seat) {
        const Fighter* fighter = content.fighters.find(seat.fighter);
        return fighter ? fighter->sprite : Id();
    };
    const Seat& seat = seats[player];
    return seat.palette.value_or(int(std::ranges::count(seats.data(), &seat, spriteOf(seat), spriteOf)));
}

} // namespace sprout
