#include "tests/bench/Bench.h"

#include <QElapsedTimer>
#include <algorithm>

namespace sprout {

Timings::Timings(int runs, const std::function<void()>& work)
{
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        m_ms.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(m_ms);
}

Row againstFrame(const QString& name, double ms)
{
    return {name, "ms", ms, frameMs, "one 60 Hz frame"};
}

} // namespace sprout
