#pragma once

#include "gamecore/base/Vector2.h"
#include "gamecore/input/Key.h"

#include <set>

namespace sprout {

/// Turns one pad's switches, stick and triggers into buttons that are held or not.
class PadState {
public:
    void setButton(PadButton button, bool isDown);
    /// `amount` runs from 0 to 1.
    void setTrigger(PadButton trigger, double amount);
    /// Each from -1 to 1; y points down.
    void setStick(Vector2 lean);

    std::set<PadButton> held() const;

private:
    std::set<PadButton> m_buttons;
    std::set<PadButton> m_stick;
};

} // namespace sprout
