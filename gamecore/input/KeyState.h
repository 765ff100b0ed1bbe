#pragma once

#include "gamecore/input/Key.h"

#include <set>

namespace sprout {

/// Which keys are down, and which went down or up during this tick. A tap shorter than a tick has both edges.
class KeyState {
public:
    void press(Key key)
    {
        if (m_held.insert(key).second)
            m_pressed.insert(key);
    }
    void release(Key key)
    {
        if (m_held.erase(key) > 0)
            m_released.insert(key);
    }
    /// For when a device's releases can no longer be seen: focus has moved, or a pad is unplugged.
    void releaseAll(int device)
    {
        for (const Key key : std::set(m_held)) {
            if (key.device == device)
                release(key);
        }
    }
    void endTick()
    {
        m_pressed.clear();
        m_released.clear();
    }

    bool isHeld(Key key) const { return m_held.contains(key); }
    bool wasPressed(Key key) const { return m_pressed.contains(key); }
    bool wasReleased(Key key) const { return m_released.contains(key); }
    const std::set<Key>& pressed() const { return m_pressed; }

private:
    std::set<Key> m_held;
    std::set<Key> m_pressed;
    std::set<Key> m_released;
};

} // namespace sprout
