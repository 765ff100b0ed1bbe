#pragma once

#include "gamecore/base/Time.h"

#include <functional>

namespace sprout {

/// Counts the time it is given and calls back when an interval is over.
class Timer {
public:
    enum class Mode { Once, Repeating };

    Timer(Duration interval, Mode mode, std::function<void()> callback = {});

    /// A repeating timer fires once for every interval that passed, and keeps the remainder.
    void advance(Duration elapsed);
    void pause() { m_paused = true; }
    void resume() { m_paused = false; }
    /// Counts from zero again, and resumes.
    void restart();

    bool isRunning() const { return !m_paused && !m_finished; }
    bool isFinished() const { return m_finished; }
    Duration elapsed() const { return m_elapsed; }
    /// How much of the interval has passed, from 0 to 1.
    double progress() const { return toSeconds(m_elapsed) / toSeconds(m_interval); }

private:
    Duration m_interval;
    Mode m_mode;
    std::function<void()> m_callback;
    Duration m_elapsed{};
    bool m_paused = false;
    bool m_finished = false;
};

} // namespace sprout
