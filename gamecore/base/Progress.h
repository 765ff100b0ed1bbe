#pragma once

#include <atomic>

namespace sprout {

/// Shared between a long job and whoever watches it from another thread.
class Progress {
public:
    /// Called by the job between pieces of work. Once cancelled, this fail()s.
    void report(double done, double total);
    double fraction() const { return m_fraction; }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace sprout
