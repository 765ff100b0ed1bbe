#pragma once

#include "gamecore/input/Input.h"
#include "gamecore/input/KeyState.h"

namespace sprout {

/// How many people can play at one machine. Each has a device: a part of the keyboard, and a pad.
inline constexpr std::size_t deviceCount = 2;

/// One player's controls, each in the order of Button.
struct PlayerBindings {
    std::array<Qt::Key, buttonCount> keys{};
    std::array<PadButton, buttonCount> pad{PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down,
                                           PadButton::A,    PadButton::X,     PadButton::Y,  PadButton::B};

    bool operator==(const PlayerBindings&) const = default;
};

/// What menus listen to.
struct MenuInput {
    int right = 0; ///< -1, 0 or 1.
    int down = 0;
    bool confirm = false;
    bool back = false;
    bool pause = false;
};

struct Bindings {
    std::array<PlayerBindings, deviceCount> players{{
        {{Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S, Qt::Key_Space, Qt::Key_F, Qt::Key_G, Qt::Key_H}},
        {{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_M, Qt::Key_Period, Qt::Key_Slash,
          Qt::Key_Comma}},
    }};

    /// Whether a player has this key, which then loses any other meaning in a fight.
    bool uses(Qt::Key key) const;
    /// With `upJumps`, the keyboard's Up is Jump as well.
    Input inputOf(std::size_t player, const KeyState& keys, bool upJumps) const;
    /// From one player's keys and pad. On a pad, menus use the d-pad, A, B and Start whatever is bound.
    MenuInput menuInputOf(std::size_t player, const KeyState& keys) const;
    /// From either player, and from the arrow keys, Enter and Esc.
    MenuInput menuInput(const KeyState& keys) const;

    bool operator==(const Bindings&) const = default;
};

} // namespace sprout
