#include "gamecore/input/Rebinding.h"

#include <QMetaEnum>

namespace sprout {
namespace {

void assignKey(Bindings& bindings, const Control& control, Key key)
{
    PlayerBindings& own = bindings.players[control.player];
    if (control.onPad)
        own.pad[std::size_t(control.button)] = PadButton(key.code);
    else
        own.keys[std::size_t(control.button)] = Qt::Key(key.code);
}

} // namespace

std::vector<Control> allControls()
{
    std::vector<Control> controls;
    for (std::size_t player = 0; player < playerCount; ++player) {
        for (std::size_t button = 0; button < buttonCount; ++button) {
            for (const bool onPad : {false, true})
                controls.push_back({player, Button(button), onPad});
        }
    }
    return controls;
}

Key boundKey(const Bindings& bindings, const Control& control)
{
    const PlayerBindings& own = bindings.players[control.player];
    const auto button = std::size_t(control.button);
    return control.onPad ? Key(control.player, own.pad[button]) : Key(own.keys[button]);
}

bool isBindable(Key key)
{
    if (key.device != Key::keyboard)
        return PadButton(key.code) != PadButton::Start && PadButton(key.code) != PadButton::Back;
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Return, Qt::Key_Enter,  Qt::Key_Control,
                                  Qt::Key_Alt,     Qt::Key_AltGr,  Qt::Key_Meta,   Qt::Key_Super_L,
                                  Qt::Key_Super_R, Qt::Key_Print,  Qt::Key_unknown};
    const bool isFunctionKey = key.code >= Qt::Key_F1 && key.code <= Qt::Key_F35;
    return QMetaEnum::fromType<Qt::Key>().valueToKey(key.code) != nullptr && !isFunctionKey &&
           std::ranges::count(reserved, key.code) == 0;
}

std::optional<Control> rebind(Bindings& bindings, const Control& control, Key key)
{
    std::optional<Control> rival;
    for (const Control& other : allControls()) {
        if (other != control && boundKey(bindings, other) == key)
            rival = other;
    }
    if (rival)
        assignKey(bindings, *rival, boundKey(bindings, control));
    assignKey(bindings, control, key);
    return rival;
}

} // namespace sprout
