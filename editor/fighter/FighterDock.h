#pragma once

#include "editor/document/Workbench.h"
#include "gamecore/content/Field.h"

#include <QDockWidget>

namespace sprout {

/// A fighter's numbers, its moves and the clips of its states, and the projectiles. It turns to the fighter or
/// projectile whose art is selected.
class FighterDock : public QDockWidget {
    Q_OBJECT

public:
    explicit FighterDock(const Workbench& bench);

private:
    const Fighter* fighter() const;
    QWidget* makeFighterPage(QWidget* body);
    QWidget* makeFighterForm(const Fields<Fighter>& fields);
    QWidget* makeShotPage();
    void followSelectedClip();

    Workbench m_bench;
    ClipRef m_followed;
};

} // namespace sprout
