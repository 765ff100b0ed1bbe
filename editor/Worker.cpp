#include "editor/Worker.h"

namespace sprout {

Worker::Worker()
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    m_pool.waitForDone();
}

void Worker::cancel()
{
    if (const std::shared_ptr<Progress> progress = std::exchange(m_progress, nullptr))
        progress->cancel();
}

} // namespace sprout
