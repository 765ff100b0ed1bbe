#pragma once

#include "editor/document/Workbench.h"

#include <QDockWidget>

namespace sprout {

/// The undo steps. Clicking one goes back or forward to it.
class HistoryDock : public QDockWidget {
    Q_OBJECT

public:
    explicit HistoryDock(const Workbench& bench);
};

} // namespace sprout
