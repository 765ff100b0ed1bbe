#pragma once

#include "gamecore/base/Job.h"
#include "gamecore/input/Bindings.h"

#include <memory>
#include <optional>

union SDL_Event;

namespace sprout {

class Game;
class Pad;

/// Hands a game the buttons of up to two pads, through SDL's controller subsystem. A new pad goes to the first player
/// without one. Losing a pad pauses the fight.
class Gamepads {
public:
    explicit Gamepads(Game& game);
    ~Gamepads();

    /// Call before each tick. Unless `isListening`, presses are ignored, because they are meant for another program.
    /// SDL can be slow to start, so that happens in the background once the game has shown its first frames.
    void poll(bool isListening);
    /// Whether SDL has started.
    bool isReady() const { return m_isReady; }
    /// `strength` runs from 0 to 1. A pad whose player has gone over to the keyboard lies still.
    void rumble(std::size_t player, double strength);

private:
    void handle(const SDL_Event& event, bool isListening);
    void openNewPads();
    void drop(std::size_t player);

    Game& m_game;
    std::optional<Job> m_starter; ///< Empty until SDL is asked to start.
    bool m_isReady = false;
    std::array<std::unique_ptr<Pad>, deviceCount> m_pads;
};

} // namespace sprout
