#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <functional>

namespace sprout {

/// The one way to do work away from the window's thread. Its pieces of work run one at a time, in order, and only the
/// latest gives its result. Destroying it cancels the work and waits for it.
class Job {
public:
    Job();
    ~Job();
    Q_DISABLE_COPY_MOVE(Job)

    /// Cancels the work before, calls `work(Progress&)` on another thread, and then `done(Result)` on this one, unless
    /// it has been cancelled meanwhile. `work` may fail(), and holds copies of all that it reads.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
            return [done, result = attempt({}, [&] { return work(progress); })]() mutable { done(std::move(result)); };
        });
    }

    void cancel();
    /// Returns once the work has ended. The result still comes through the event loop.
    void wait() { m_pool.waitForDone(); }
    bool isRunning() const { return m_progress != nullptr; }
    double fractionDone() const { return m_progress ? m_progress->fraction() : 1; }

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(Progress&)> work);

    QThreadPool m_pool;
    QFutureWatcher<Delivery> m_watcher;
    std::shared_ptr<Progress> m_progress;
};

} // namespace sprout
