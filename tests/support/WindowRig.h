#pragma once

#include "app/MainWindow.h"
#include "app/view/GameView.h"
#include "gamecore/render/Text.h"
#include "tests/support/SceneName.h"

namespace sprout {

/// Where a stage pixel is in the widget.
QPoint fromStage(const GameView& view, QPoint point);

/// The real window on the built-in content, at its menu, with a clock that the test turns by hand.
struct WindowRig {
    WindowRig();

    void tick(int ticks = 1) { window.view().advance(ticks); }
    /// Presses a key, wherever the focus is, and ticks until a menu has acted on it.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Likewise, with the mouse at a stage pixel.
    void click(QPoint onStage);
    /// Shows the editor around a training fight.
    void edit();
    /// Whether the HUD has this line on it.
    bool showsText(const QString& text, const TextStyle& style);

    QString scene() { return sceneName(window.game()); }
    Session& session() { return *window.game().session(); }
    const World& world() { return session().shown().moment.world; }

    MainWindow window;
};

} // namespace sprout
