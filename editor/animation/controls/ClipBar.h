#pragma once

#include "editor/animation/model/ClipSession.h"

#include <QWidget>

class QMenu;

namespace sprout {

class Picker;

/// Picks the sprite and the clip, and has the menu that makes, renames and deletes clips.
class ClipBar : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is in `scope`.
    ClipBar(ClipSession& session, QWidget* scope);

private:
    void fillMenu(QWidget* scope);
    void refresh();
    void goToClip(int by);
    void askForNewClip();
    void duplicateClip();
    void askToRename();
    void askToDelete();

    ClipSession& m_session;
    Picker* m_sprites;
    Picker* m_clips;
    QMenu* m_menu;
    QAction* m_new = nullptr;
    QAction* m_makeMove = nullptr;
    QAction* m_reset = nullptr;
    QList<QAction*> m_needClip;
};

} // namespace sprout
