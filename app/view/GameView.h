#pragma once

#include "app/view/FrameClock.h"
#include "gamecore/render/paint/Presenter.h"
#include "gamecore/render/paint/Renderer.h"

#include <QWidget>

namespace sprout {

class Game;

/// Ticks a game, paints it, and hands it the keyboard and the mouse.
class GameView : public QWidget {
    Q_OBJECT

public:
    explicit GameView(Game& game);

    /// Plays `ticks` ticks and shows the result. The view's clock calls this while the view is visible.
    void advance(int ticks = 1);
    /// For a test that would rather call advance() itself.
    void stopClock() { m_clock.blockSignals(true); }

    /// Where the stage is in the widget, in device pixels.
    QRect target() const;

    QSize sizeHint() const override { return stageRect.size(); }
    QSize minimumSizeHint() const override { return stageRect.size() / 4; }

signals:
    void aboutToTick();
    void ticked();
    void picked(const sprout::Origin& origin);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whether the widget's pixels are the stage's, one for one.
    bool showsStagePixels() const;
    void handleKey(const QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);

    Game& m_game;
    FrameClock m_clock;
    DrawList m_shown;
    QRect m_shownAt;
    Renderer m_renderer;
    Presenter m_presenter;
};

} // namespace sprout
