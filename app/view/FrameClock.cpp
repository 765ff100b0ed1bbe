#include "app/view/FrameClock.h"

#include "gamecore/base/Time.h"

namespace sprout {

constexpr qint64 nsPerSecond = 1'000'000'000;
constexpr qint64 mostTicksAtOnce = 4;

FrameClock::FrameClock()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::wake);
}

void FrameClock::start()
{
    m_elapsed.start();
    m_ticks = -1; // The first is due at once.
    m_measuredAtNs = m_frames = 0;
    m_timer.start(0);
}

void FrameClock::wake()
{
    const qint64 now = m_elapsed.nsecsElapsed();
    const qint64 reached = now * ticksPerSecond / nsPerSecond;
    const qint64 owed = reached - std::exchange(m_ticks, reached);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(
        std::chrono::nanoseconds((reached + 1) * nsPerSecond / ticksPerSecond - now)));
    if (owed == 0)
        return;
    if (++m_frames == ticksPerSecond)
        emit measured(double(std::exchange(m_frames, 0)) * nsPerSecond /
                      double(now - std::exchange(m_measuredAtNs, now)));
    emit due(int(std::min(owed, mostTicksAtOnce)));
}

} // namespace sprout
