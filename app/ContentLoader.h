#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/content/Content.h"

#include <future>

namespace sprout {

/// Loads the built-in content on another thread, the menu's stage first. Destroying it cancels it. Make it only once
/// the QApplication is made: even a new QImage looks at the screens, which that is still setting up.
class ContentLoader {
public:
    ContentLoader();
    ~ContentLoader() { m_progress.cancel(); }

    /// Each is null until it has loaded.
    ContentPtr opening() const { return ifReady(m_opening); }
    ContentPtr whole() const { return ifReady(m_whole); }
    void waitForOpening(Duration longest) const { m_opening.wait_for(longest); }
    double fractionDone() const { return m_progress.fraction(); }

private:
    using Pending = std::shared_future<Result<ContentPtr>>;

    static ContentPtr ifReady(const Pending& pending);

    Progress m_progress;
    Pending m_opening;
    Pending m_whole;
};

} // namespace sprout
