#include "gamecore/input/Bindings.h"

#include <algorithm>

namespace sprout {

bool Bindings::uses(Qt::Key key) const
{
    return std::ranges::any_of(players,
                               [key](const PlayerBindings& each) { return std::ranges::count(each.keys, key) > 0; });
}

Input Bindings::inputOf(std::size_t player, const KeyState& keys, bool upJumps) const
{
    Input input;
    const auto add = [&](Button button, Key key) {
        input.held.addIf(button, keys.isHeld(key));
        input.pressed.addIf(button, keys.wasPressed(key));
    };
    for (std::size_t button = 0; button < buttonCount; ++button) {
        add(Button(button), players[player].keys[button]);
        add(Button(button), {player, players[player].pad[button]});
    }
    if (upJumps)
        add(Button::Jump, players[player].keys[std::size_t(Button::Up)]);
    return input;
}

MenuInput Bindings::menuInputOf(std::size_t player, const KeyState& keys) const
{
    const auto onPad = [&](PadButton button) { return keys.wasPressed({player, button}); };
    const auto either = [&](Button button, PadButton padButton) {
        return keys.wasPressed(players[player].keys[std::size_t(button)]) || onPad(padButton);
    };
    return {.right = int(either(Button::Right, PadButton::Right)) - int(either(Button::Left, PadButton::Left)),
            .down = int(either(Button::Down, PadButton::Down)) - int(either(Button::Up, PadButton::Up)),
            .confirm = either(Button::Attack, PadButton::A),
            .back = onPad(PadButton::B),
            .pause = onPad(PadButton::Start)};
}

MenuInput Bindings::menuInput(const KeyState& keys) const
{
    MenuInput all{.right = int(keys.wasPressed(Qt::Key_Right)) - int(keys.wasPressed(Qt::Key_Left)),
                  .down = int(keys.wasPressed(Qt::Key_Down)) - int(keys.wasPressed(Qt::Key_Up)),
                  .confirm = keys.wasPressed(Qt::Key_Return) || keys.wasPressed(Qt::Key_Enter),
                  .back = keys.wasPressed(Qt::Key_Escape),
                  .pause = keys.wasPressed(Qt::Key_Escape)};
    // The arrow keys mean the same in every menu, whatever they are bound to.
    KeyState others;
    for (const Key key : keys.pressed()) {
        if (key.device != Key::keyboard || key.code < Qt::Key_Left || key.code > Qt::Key_Down)
            others.press(key);
    }
    for (std::size_t player = 0; player < deviceCount; ++player) {
        const MenuInput own = menuInputOf(player, others);
        all = {std::clamp(all.right + own.right, -1, 1), std::clamp(all.down + own.down, -1, 1),
               all.confirm || own.confirm, all.back || own.back, all.pause || own.pause};
    }
    return all;
}

} // namespace sprout
