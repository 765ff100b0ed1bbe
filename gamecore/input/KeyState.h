#pragma once

#include "gamecore/input/Key.h"

#include <set>

namespace sprout {

/// Which keys are down, and which went down during this tick, even if only for a tap shorter than the tick.
class KeyState {
public:
    void press(Key key)
    {
        if (m_held.insert(key).second)
            m_pressed.insert(key);
    }
    void release(Key key) { m_held.erase(key); }
    /// For when a device's releases can no longer be seen: focus has moved, or a pad is unplugged.
    void releaseAll(int device)
    {
        std::erase_if(m_held, [device](Key key) { return key.device == device; });
    }
    void endTick() { m_pressed.clear(); }

    bool isHeld(Key key) const { return m_held.contains(key); }
    bool wasPressed(Key key) const { return m_pressed.contains(key); }
    const std::set<Key>& pressed() const { return m_pressed; }

private:
    std::set<Key> m_held;
    std::set<Key> m_pressed;
};

} // namespace sprout
