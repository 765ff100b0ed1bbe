#pragma once

#include "gamecore/base/Progress.h"

#include <QThreadPool>

namespace sprout {

/// Does one long job at a time away from the window's thread. Destroying it cancels the job and waits for it.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// Cancels the job before, calls `work(Progress&)` on another thread, and then `done(result)` on this one, unless
    /// it has been cancelled meanwhile. `work` must not throw, and must hold copies of all that it reads.
    template <class Work, class Done>
    void run(Work work, Done done)
    {
        m_pool.start([this, progress = begin(), work = std::move(work), done = std::move(done)]() mutable {
            if (progress->isCancelled())
                return;
            auto deliver = [this, progress, done, result = work(*progress)]() mutable {
                if (end(*progress))
                    done(std::move(result));
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }
    void cancel();
    bool isBusy() const { return m_progress != nullptr; }
    /// Of the present job, from 0 to 1.
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }

signals:
    /// A job has finished or has been cancelled. It comes just before the call of `done`.
    void stopped();

private:
    std::shared_ptr<Progress> begin();
    bool end(const Progress& progress);

    QThreadPool m_pool;
    std::shared_ptr<Progress> m_progress;
};

/// A worker for one job, to be given to it at once. If the job takes long, a dialog over `window` shows `text`, its
/// progress and Cancel. It deletes itself afterwards.
Worker& workerWithProgress(QWidget* window, const QString& text);

} // namespace sprout
