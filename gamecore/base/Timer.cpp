#include "gamecore/base/Timer.h"

#include <algorithm>

namespace sprout {

Timer::Timer(Duration interval, Mode mode, std::function<void()> callback)
    : m_interval(std::max(interval, Duration(1))), m_mode(mode), m_callback(std::move(callback))
{}

void Timer::advance(Duration elapsed)
{
    if (!isRunning())
        return;
    m_elapsed += elapsed;
    while (isRunning() && m_elapsed >= m_interval) {
        m_finished = m_mode == Mode::Once;
        m_elapsed = m_finished ? m_interval : m_elapsed - m_interval;
        if (m_callback)
            m_callback();
    }
}

void Timer::restart()
{
    m_elapsed = {};
    m_paused = false;
    m_finished = false;
}

} // namespace sprout
