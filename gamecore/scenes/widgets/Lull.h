#pragma once

#include "gamecore/scenes/Scene.h"

namespace sprout {

/// Keeps the screen after a fight from taking the attacks that someone is still hammering, since Attack also confirms.
class Lull {
public:
    /// Call once each tick. It is over, for good, once nothing has confirmed for a moment. Enter is never hammered.
    bool isOver(const SceneInput& input)
    {
        if (m_quiet < length) {
            const bool isHammered = input.menu.confirm && !input.keys.wasPressed(Qt::Key_Return);
            m_quiet = isHammered ? Duration() : m_quiet + oneTick;
        }
        return m_quiet >= length;
    }

private:
    static constexpr Duration length = 300ms;

    Duration m_quiet{};
};

} // namespace sprout
