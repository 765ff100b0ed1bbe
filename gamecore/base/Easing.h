#pragma once

#include "gamecore/base/Timer.h"

namespace sprout {

enum class Easing { Linear, In, Out, InOut, Overshoot };

/// Bends `progress`, clamped to 0..1. Every curve starts at exactly 0 and ends at exactly 1.
double ease(Easing easing, double progress);

/// Moves `value` towards `goal` by at most `step`.
constexpr double approach(double value, double goal, double step)
{
    return value < goal ? std::min(value + step, goal) : std::max(value - step, goal);
}

/// A value that glides to its goal on a clock of its own, which can be paused.
template <class T>
class Tween {
public:
    Tween(Duration length, Easing easing) : m_clock(length, Timer::Mode::Once), m_easing(easing) {}

    void jumpTo(T value) { m_from = m_to = value; }
    /// Sets out from the present value.
    void glideTo(T goal)
    {
        m_from = value();
        m_to = goal;
        m_clock.restart();
    }
    T value() const { return m_from + (m_to - m_from) * ease(m_easing, m_clock.progress()); }
    Timer& clock() { return m_clock; }

private:
    Timer m_clock;
    Easing m_easing;
    T m_from{};
    T m_to{};
};

} // namespace sprout
