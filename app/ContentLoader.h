#pragma once

#include "gamecore/base/Job.h"
#include "gamecore/content/Content.h"

#include <QFuture>

namespace sprout {

/// Loads the built-in content on another thread, the menu's stage first. Destroying it cancels it. Make it only once
/// the QApplication is made: even a new QImage looks at the screens, which that is still setting up.
class ContentLoader {
public:
    ContentLoader();

    /// Waits for the stage, which takes a small share of the time.
    ContentPtr opening() const { return m_opening.result(); }
    /// Null until it has loaded.
    const ContentPtr& whole() const { return m_whole; }
    double fractionDone() const { return m_job.fractionDone(); }

private:
    QFuture<ContentPtr> m_opening;
    ContentPtr m_whole;
    Job m_job;
};

} // namespace sprout
