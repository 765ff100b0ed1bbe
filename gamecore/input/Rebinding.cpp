#include "gamecore/input/Rebinding.h"

#include <QMetaEnum>

namespace sprout {
namespace {

void assignKey(Bindings& bindings, const BindingSlot& slot, Key key)
{
    PlayerBindings& own = bindings.players[slot.player];
    if (slot.onPad)
        own.pad[std::size_t(slot.button)] = PadButton(key.code);
    else
        own.keys[std::size_t(slot.button)] = Qt::Key(key.code);
}

} // namespace

std::vector<BindingSlot> allBindingSlots()
{
    std::vector<BindingSlot> all;
    for (std::size_t player = 0; player < deviceCount; ++player) {
        for (std::size_t button = 0; button < buttonCount; ++button) {
            for (const bool onPad : {false, true})
                all.push_back({player, Button(button), onPad});
        }
    }
    return all;
}

Key boundKey(const Bindings& bindings, const BindingSlot& slot)
{
    const PlayerBindings& own = bindings.players[slot.player];
    const auto button = std::size_t(slot.button);
    return slot.onPad ? Key(slot.player, own.pad[button]) : Key(own.keys[button]);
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

std::optional<BindingSlot> rebind(Bindings& bindings, const BindingSlot& slot, Key key)
{
    std::optional<BindingSlot> rival;
    for (const BindingSlot& other : allBindingSlots()) {
        if (other != slot && boundKey(bindings, other) == key)
            rival = other;
    }
    if (rival)
        assignKey(bindings, *rival, boundKey(bindings, slot));
    assignKey(bindings, slot, key);
    return rival;
}

} // namespace sprout
