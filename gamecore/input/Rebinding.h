#pragma once

#include "gamecore/input/Bindings.h"

#include <optional>
#include <vector>

namespace sprout {

/// A place in the bindings: what one player presses for one button, on the keyboard or on a pad.
struct BindingSlot {
    std::size_t player = 0;
    Button button = Button::Left;
    bool onPad = false;

    bool operator==(const BindingSlot&) const = default;
};

std::vector<BindingSlot> allBindingSlots();
Key boundKey(const Bindings& bindings, const BindingSlot& slot);

/// False for the keys that menus, the window and the system need, and for codes that are no key.
bool isBindable(Key key);

/// Gives `slot` a bindable key of its kind. No key ever does two jobs: the control that had it, which is returned,
/// gets the old key in exchange. The keyboard is shared, while each player has a pad of their own.
std::optional<BindingSlot> rebind(Bindings& bindings, const BindingSlot& slot, Key key);

} // namespace sprout
