#pragma once

#include "editor/document/Workbench.h"
#include "gamecore/base/Job.h"

#include <QDockWidget>
#include <QTimer>

class QLabel;
class QListWidget;

namespace sprout {

class ArtWatcher;

/// Lists what is wrong with the art and the tuning, errors first. Clicking a problem selects what it is about.
class ProblemsDock : public QDockWidget {
    Q_OBJECT

public:
    ProblemsDock(const Workbench& bench, const ArtWatcher& watcher);

signals:
    /// What a problem is about has been selected.
    void visited();

private:
    void check();
    void display(Problems problems);
    void goTo(const Problem& problem);

    Workbench m_bench;
    const ArtWatcher& m_watcher;
    QListWidget* m_list;
    QLabel* m_summary;
    Problems m_problems;
    bool m_isStale = true;
    QTimer m_pause; ///< Lets a drag go by before checking again.
    Job m_job;
};

} // namespace sprout
