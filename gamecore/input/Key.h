#pragma once

#include <QString>
#include <compare>

namespace sprout {

/// Named as on an Xbox pad. The left stick counts as the d-pad.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Up,
    Down,
    Left,
    Right
};

/// Something that can be held down: a key or a pad's button.
struct Key {
    static constexpr int keyboard = -1;

    int device = keyboard; ///< Or the player whose pad it is.
    int code = 0;          ///< A PadButton, or the Qt::Key that a US keyboard has in that place.

    constexpr Key() = default;
    constexpr Key(Qt::Key key) : code(key) {}
    constexpr Key(std::size_t player, PadButton button) : device(int(player)), code(int(button)) {}

    /// Short, for hints on screen.
    QString label() const;
    auto operator<=>(const Key&) const = default;
};

} // namespace sprout
