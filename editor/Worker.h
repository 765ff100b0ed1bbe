#pragma once

#include "gamecore/base/Progress.h"

#include <QThreadPool>

namespace sprout {

/// Does one job at a time away from the window's thread, for a view that only wants the latest result. Destroying it
/// cancels the job and waits for it.
class Worker : public QObject {
public:
    Worker();
    ~Worker() override;

    /// Cancels the job before, calls `work(Progress&)` on another thread, and then `done(result)` on this one, unless
    /// it has been cancelled meanwhile. `work` must not throw, and must hold copies of all that it reads.
    template <class Work, class Done>
    void run(Work work, Done done)
    {
        cancel();
        m_progress = std::make_shared<Progress>();
        m_pool.start([this, progress = m_progress, work = std::move(work), done = std::move(done)]() mutable {
            if (progress->isCancelled())
                return;
            auto deliver = [this, progress, done, result = work(*progress)]() mutable {
                if (progress->isCancelled())
                    return;
                m_progress.reset();
                done(std::move(result));
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }
    void cancel();
    bool isBusy() const { return m_progress != nullptr; }
    double fractionDone() const { return m_progress ? m_progress->fraction() : 1; }

private:
    QThreadPool m_pool;
    std::shared_ptr<Progress> m_progress;
};

} // namespace sprout
