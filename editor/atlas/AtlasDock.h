#pragma once

#include "editor/atlas/AtlasSession.h"

#include <QDockWidget>

class QBoxLayout;
class QMenu;

namespace sprout {

class FrameList;
class SheetView;

/// Shows a sprite's sheets and frames, and makes clips of the frames that are selected.
class AtlasDock : public QDockWidget {
    Q_OBJECT

public:
    explicit AtlasDock(Workbench bench, QWidget* parent = nullptr);

    /// The sprite that is shown, which differs from the Selection's while that names nothing.
    Id shownSprite() const { return m_session.sprite() ? m_session.sprite()->id : Id(); }

private:
    QBoxLayout* makeTopBar(FrameList* list);
    QBoxLayout* makeToolBar(SheetView* view, FrameList* list);
    void askToMakeClip();
    void addToClip();

    AtlasSession m_session;
    QMenu* m_menu;
    QWidget m_body; ///< After what its widgets refer to.
};

} // namespace sprout
