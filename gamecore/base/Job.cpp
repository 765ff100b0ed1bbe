#include "gamecore/base/Job.h"

#include <QPromise>

namespace sprout {

Job::Job()
{
    m_pool.setMaxThreadCount(1);
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
        if (!m_progress || !m_watcher.future().isFinished())
            return;
        m_progress.reset();
        m_watcher.future().takeResult()();
    });
}

Job::~Job()
{
    cancel();
    wait();
}

void Job::launch(std::function<Delivery(Progress&)> work)
{
    cancel();
    m_progress = std::make_shared<Progress>();
    const auto promise = std::make_shared<QPromise<Delivery>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    m_pool.start([promise, progress = m_progress, work = std::move(work)] {
        if (Delivery delivery = progress->isCancelled() ? nullptr : work(*progress); !progress->isCancelled())
            promise->addResult(std::move(delivery));
        promise->finish();
    });
}

void Job::cancel()
{
    if (m_progress)
        m_progress->cancel();
    m_progress.reset();
}

} // namespace sprout
