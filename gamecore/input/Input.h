#pragma once

#include <array>
#include <cstdint>

namespace sprout {

enum class Button : std::uint8_t { Left, Right, Up, Down, Jump, Attack, Special, Dodge };
inline constexpr std::size_t buttonCount = std::size_t(Button::Dodge) + 1;
inline constexpr std::size_t maxPlayers = 4;

/// A set of buttons.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons)
    {
        for (const Button button : buttons)
            addIf(button, true);
    }

    constexpr bool has(Button button) const { return (m_bits >> int(button) & 1) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void addIf(Button button, bool isWanted) { m_bits |= std::uint8_t(int(isWanted) << int(button)); }
    constexpr Buttons operator|(Buttons other) const { return fromBits(m_bits | other.m_bits); }
    constexpr Buttons without(Buttons other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const Buttons&) const = default;

private:
    static constexpr Buttons fromBits(int bits)
    {
        Buttons buttons;
        buttons.m_bits = std::uint8_t(bits);
        return buttons;
    }

    std::uint8_t m_bits = 0;
};

/// One player's buttons for one tick: the only way into the simulation, for people and CPUs alike.
struct Input {
    Buttons held;
    Buttons pressed; ///< Went down since the last tick, even if already released.

    /// The next tick's input, for a player who then holds `buttons`.
    constexpr Input then(Buttons buttons) const { return {buttons, buttons.without(held)}; }
    constexpr bool holds(Button button) const { return (held | pressed).has(button); }
    /// -1 for left, 1 for right, 0 for neither or both.
    constexpr int sideways() const { return int(holds(Button::Right)) - int(holds(Button::Left)); }

    bool operator==(const Input&) const = default;
};

/// By player.
using Inputs = std::array<Input, maxPlayers>;

} // namespace sprout
