#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace sprout {

/// Ticks at exactly 60 Hz on average. A repeating QTimer cannot, as its interval is whole milliseconds.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void start();
    void stop() { m_timer.stop(); }

signals:
    /// More than one tick is due when the last frame ran late. After a real stall the lost time is given up.
    void due(int ticks);
    /// Once a second.
    void measured(double framesPerSecond);

private:
    void wake();

    QTimer m_timer;
    QElapsedTimer m_elapsed;
    qint64 m_ticks = 0;
    qint64 m_measuredAtNs = 0;
    int m_frames = 0;
};

} // namespace sprout
