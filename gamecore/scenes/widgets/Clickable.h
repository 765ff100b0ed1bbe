#pragma once

#include "gamecore/scenes/base/Scene.h"

namespace sprout {

/// Follows the mouse over one of several rectangles. A click is a press and a release on the same one.
class Clickable {
public:
    static constexpr int none = -1;

    /// Returns the index of the rectangle that was clicked during this tick, or `none`.
    int input(const Pointer& pointer, const std::vector<QRect>& rects)
    {
        const auto under =
            std::ranges::find_if(rects, [&](const QRect& rect) { return rect.contains(pointer.position); });
        m_hovered = under == rects.end() ? none : int(under - rects.begin());
        if (pointer.pressed)
            m_pressed = m_hovered;
        const int clicked = pointer.released ? pressed() : none;
        m_pressed = pointer.released ? none : m_pressed;
        return clicked;
    }
    int hovered() const { return m_hovered; }
    int pressed() const { return m_pressed == m_hovered ? m_pressed : none; }

private:
    int m_hovered = none;
    int m_pressed = none;
};

} // namespace sprout
