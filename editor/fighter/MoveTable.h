#pragma once

#include "editor/document/Workbench.h"

#include <QTimer>
#include <QTreeWidget>

namespace sprout {

/// Whether a move of `sprite` plays `clip`, at its start or by way of its branches.
bool movePlays(const Move& move, Id sprite, ClipRef clip, const Content& content);

/// The selected fighter's moves, with their frame data. Choosing a row selects the move and its clip.
class MoveTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Startup, Active, Recovery, Damage, OnHit };

    explicit MoveTable(const Workbench& bench);

    /// Selects the move of the current row, and its clip.
    void selectCurrentMove();

    QSize sizeHint() const override { return {280, 260}; }

private:
    const Fighter* fighter() const;
    void refresh();
    void followSelectedClip();
    /// Measures one row at a time, from the selected one on, so that a long list never holds up the window.
    void measureNextRow();

    Workbench m_bench;
    QTimer m_measuring;
    std::pair<ContentPtr, Id> m_measured; ///< And the fighter.
    int m_nextRow = 0;
    int m_rowsLeft = 0;
    ClipRef m_followed;
};

} // namespace sprout
