#pragma once

#include "editor/document/Workbench.h"

#include <QDockWidget>
#include <QElapsedTimer>
#include <QTimer>

namespace sprout {

class ShakePlot;

/// Tunes the shake presets and fires them in the game. It turns to the shake of the frame that is selected.
class ShakeDock : public QDockWidget {
    Q_OBJECT

public:
    explicit ShakeDock(const Workbench& bench);

private:
    Id current() const { return m_bench.selection.items().shake; }
    void refresh();
    void followSelectedStep();
    void fire();
    void advance();

    Workbench m_bench;
    ShakePlot* m_plot;
    QAction* m_repeat;
    QTimer m_ticker;
    QElapsedTimer m_sinceFired;
    std::vector<Id> m_stepShakes; ///< Those of the selected step, when last seen.
};

} // namespace sprout
