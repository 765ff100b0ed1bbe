#pragma once

#include "gamecore/scenes/widgets/Clickable.h"

namespace sprout {

/// The digits of a seed. They can be typed at any time, clicked, or opened and turned one by one with a pad.
class SeedDial {
public:
    explicit SeedDial(QPoint centre) : m_centre(centre) {}

    std::uint64_t seed() const { return std::uint64_t(m_seed); }
    /// Keeps as many digits as the dial has, and closes it.
    void reset(std::uint64_t seed);
    /// While it is open the directions turn it, until confirm or back.
    void open() { m_cursor = 0; }
    bool isOpen() const { return m_cursor.has_value(); }

    /// Call once each tick. Says whether anything changed.
    bool input(const SceneInput& input);
    void draw(DrawLayer& layer) const;

private:
    void type(const KeyState& keys);
    void turn(int digit, int by);
    QRect rectOf(int digit) const;

    QPoint m_centre;
    int m_seed = 0;
    bool m_isTyping = false; ///< Otherwise the next digit typed begins a new seed.
    std::optional<int> m_cursor;
    Clickable m_mouse;
};

} // namespace sprout
