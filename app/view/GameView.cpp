#include "app/view/GameView.h"

#include "app/view/PhysicalKey.h"
#include "gamecore/base/Assign.h"
#include "gamecore/render/paint/Changes.h"
#include "gamecore/scenes/Game.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {

namespace {

/// Function keys and chords are left to shortcuts.
bool isForTheGame(const QKeyEvent& event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

} // namespace

GameView::GameView(Game& game) : m_game(game), m_shown(game.draw())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_clock, &FrameClock::due, this, &GameView::advance);
    connect(&m_clock, &FrameClock::measured, this, [this](double rate) { m_game.display().framesPerSecond = rate; });
}

void GameView::advance(int ticks)
{
    emit aboutToTick();
    for (int tick = 0; tick < ticks; ++tick)
        m_game.tick();
    // What stands still is not painted again, so a paused game costs next to nothing.
    DrawList list = m_game.draw();
    if (assignIfChanged(m_shownAt, target()))
        update();
    else if (const QRegion changes = changesBetween(m_shown, list); !changes.isEmpty())
        update(showsStagePixels() ? changes.translated(target().topLeft()) : rect());
    m_shown = std::move(list);
    emit ticked();
}

QRect GameView::target() const
{
    return fitStage((QSizeF(size()) * devicePixelRatioF()).toSize(), m_game.settings().wholePixels);
}

bool GameView::showsStagePixels() const
{
    return devicePixelRatioF() == 1 && target().size() == stageRect.size();
}

bool GameView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->setAccepted(isForTheGame(*static_cast<QKeyEvent*>(event))); return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: handleKey(*static_cast<QKeyEvent*>(event)); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: handleMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate: m_game.keys().releaseAll(Key::keyboard); break;
    case QEvent::Show: m_clock.start(); break;
    case QEvent::Hide: m_clock.stop(); break;
    default: break;
    }
    return QWidget::event(event);
}

void GameView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const double ratio = devicePixelRatioF();
    // At a fractional ratio the widget can begin inside a device pixel, so all is placed from the nearest whole one.
    const QTransform toDevice = painter.deviceTransform();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(std::round(toDevice.dx()) - toDevice.dx(), std::round(toDevice.dy()) - toDevice.dy());
    const QRect area = target();
    for (const QRect& border : QRegion(QRect({}, size() * ratio).adjusted(-1, -1, 1, 1)) - area)
        painter.fillRect(border, QColor(0x0e0b1a));
    if (area.size() == stageRect.size() && m_shown.roll == 0) {
        painter.translate(area.topLeft());
        m_renderer.paintOnto(painter, m_shown,
                             showsStagePixels() ? event->region().translated(-area.topLeft()) : stageRect);
    } else {
        m_presenter.present(painter, m_renderer.paint(m_shown), area, m_shown.isOnArtGrid());
    }
}

void GameView::handleKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    if (event.type() == QEvent::KeyPress)
        m_game.keys().press(physicalKey(event));
    else
        m_game.keys().release(physicalKey(event));
}

void GameView::handleMouse(const QMouseEvent& event)
{
    const QRectF area = target();
    Pointer& pointer = m_game.pointer();
    pointer.position =
        ((event.position() * devicePixelRatioF() - area.topLeft()) * (stageBox.width / area.width())).toPoint();
    pointer.moved = true;
    if (event.button() != Qt::LeftButton)
        return;
    pointer.isDown = event.type() != QEvent::MouseButtonRelease;
    (pointer.isDown ? pointer.pressed : pointer.released) = true;
    if (const std::optional<Origin> origin = pointer.isDown ? m_shown.pick(pointer.position) : std::nullopt)
        emit picked(*origin);
}

} // namespace sprout
