#pragma once

#include "editor/animation/model/Playback.h"

class QAction;
class QBoxLayout;
class QMenu;

namespace sprout {

/// The commands on the selected frames. Cut, Copy, Duplicate and Delete act on the selected part, if there is
/// one.
class FrameActions : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is in `scope`, which owns this.
    FrameActions(ClipSession& session, QWidget* scope);

    QMenu* menu() const { return m_menu; }
    void addButtonsTo(QBoxLayout* bar) const;
    /// Adds a box or a point at once; for an event or a branch, asks which kind at `globalPosition`.
    void add(PartKind kind, QPoint globalPosition);

private:
    /// Frames can be pasted only where they index the same art.
    struct CopiedSteps {
        std::weak_ptr<const Atlas> atlas;
        std::vector<Step> steps;
    };

    void addEditing();
    void addOrdering();
    void addTiming();
    void addTuning();
    void refresh();

    void copy();
    bool canPaste() const;
    void paste();
    void duplicate();
    void remove();
    void shift(int by);
    void lengthen(int grains);
    void askToMultiply();
    void askToFit();
    void addEvent(EventKind kind);

    ClipSession& m_session;
    QWidget* m_scope;
    QMenu* m_menu;
    QMenu* m_events;
    QMenu* m_branches;
    QAction* m_paste = nullptr;
    QAction* m_reverse = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_duplicate = nullptr;
    QMenu* m_timing = nullptr;
    std::variant<CopiedSteps, PartValue> m_copied;
};

} // namespace sprout
