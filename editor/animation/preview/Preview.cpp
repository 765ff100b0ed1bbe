#include "editor/animation/preview/Preview.h"

#include "editor/animation/PartStyle.h"
#include "editor/animation/model/NewParts.h"
#include "editor/animation/preview/Overlay.h"
#include "gamecore/base/Assign.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace sprout {
namespace {

constexpr double handleReach = 5;
constexpr int onionDepth = 2;
const QRgb earlierTint = colours::translucent(colours::axisX, 190).rgba();
const QRgb laterTint = colours::translucent(colours::axisRoll, 190).rgba();
constexpr int longNudge = 10;

std::optional<QPoint> arrowOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

/// The step `by` places on. A clip that repeats wraps round its loop, which leaves out the intro.
std::optional<int> neighbourOf(const Clip& clip, int index, int by)
{
    const int count = int(clip.steps.size());
    const int intro = std::clamp(clip.introSteps, 0, count - 1);
    const int body = count - intro;
    int other = index + by;
    if (clip.repeat != 1 && (index >= intro || other >= count))
        other = intro + ((other - intro) % body + body) % body;
    return other >= 0 && other < count && other != index ? std::optional(other) : std::nullopt;
}

} // namespace

Preview::Preview(ClipSession& session, Playback& playback, QWidget* parent)
    : Canvas(parent), m_session(session), m_playback(playback)
{
    setAccessibleName(tr("Preview"));
    connect(&session, &ClipSession::clipChanged, this, &Preview::followClip);
    connect(&session, &ClipSession::changed, this, [this] {
        if (!m_editing) {
            m_drag.reset();
            m_nudgeGesture = Document::noGesture;
        }
        update();
    });
    connect(&playback, &Playback::playingChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::moved, this, [this] {
        if (m_playback.playhead().step != m_paintedStep)
            update();
    });
}

void Preview::setOption(bool PreviewOptions::* option, bool on)
{
    if (assignIfChanged(m_options.*option, on) && option == &PreviewOptions::mirrored && isFitted())
        fit();
    update();
}

void Preview::setDrawing(std::optional<PartKind> kind)
{
    m_drawing = kind;
    m_drawn.reset();
    setCursor(kind ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

const Step* Preview::shownStep() const
{
    const int index = m_playback.playhead().step;
    return index < 0 ? nullptr : &m_session.clip()->steps[index];
}

void Preview::followClip(bool isAnotherClip)
{
    if (!isAnotherClip)
        return;
    // Between the clips of one sprite the view holds still if it can, so that a followed fighter does not jump about.
    const QRectF bounds = sceneBounds();
    const QRectF seen = visibleScene();
    const bool suits =
        seen.contains(bounds) && std::max(bounds.width() / seen.width(), bounds.height() / seen.height()) > 0.4;
    if (assignIfChanged(m_fittedSprite, m_session.ref().sprite) || (isFitted() && !suits))
        fit();
}

QRectF Preview::sceneBounds() const
{
    QRectF bounds(-2, -2, 4, 4);
    for (int index = 0; index < m_session.stepCount(); ++index) {
        const Step& step = m_session.clip()->steps[index];
        const StepPlacement placement = placementOf(step);
        bounds |= placement.pictureRect();
        for (const HitBox& hit : step.hitBoxes)
            bounds |= placement.fromCanvas(hit.box);
    }
    return bounds;
}

void Preview::paintScene(QPainter& painter)
{
    m_paintedStep = m_playback.playhead().step;
    const Step* step = shownStep();
    if (!step) {
        paintNotice(painter, m_session.clip() ? tr("This clip has no frames") : tr("No clip"));
        return;
    }
    paintBackdrop(painter, rect());
    // While the pivot is dragged the art holds still and the pivot moves over it.
    const QPointF shift = m_drag && !m_drag->handle.part ? QPointF(m_drag->moved) : QPointF();
    const StepPlacement placement = placementOf(*step);
    const PreviewOverlay overlay(painter, *this, m_session, *step, placement, shift);
    if (m_options.groundLine)
        overlay.paintGround();
    if (m_options.onionSkin && !m_playback.isPlaying())
        paintOnionSkin(painter, m_paintedStep);
    paintImage(painter, placement.pictureRect().translated(shift), placement.picture().image);
    paintPixelGrid(painter,
                   placement.fromCanvas(Box::of(QRect({}, m_session.sprite()->frameOf(*step).size))).translated(shift));

    if (m_options.boxes)
        overlay.paintParts(m_playback.isPlaying() ? std::nullopt : m_session.part());
    if (m_drawn && m_drawing)
        paintOutline(painter, m_drawn->normalized(), colourOf(*m_drawing));
    paintCaption(painter, m_drawing ? tr("Drag to draw the box") : m_session.sprite()->frameOf(*step).name);
}

void Preview::paintOnionSkin(QPainter& painter, int index) const
{
    for (int distance = onionDepth; distance > 0; --distance) {
        for (const int way : {-1, 1}) {
            if (const std::optional<int> other = neighbourOf(*m_session.clip(), index, way * distance)) {
                const StepPlacement placement = placementOf(m_session.clip()->steps[*other]);
                painter.setOpacity(0.5 / distance);
                paintImage(painter, placement.pictureRect(),
                           placement.picture(way < 0 ? earlierTint : laterTint).image);
            }
        }
    }
    painter.setOpacity(1);
}

std::optional<Handle> Preview::handleUnder(QPointF view) const
{
    const Step* step = shownStep();
    if (!step || !m_options.boxes)
        return std::nullopt;
    return handleAt(*step, placementOf(*step), m_session.part(), toScene(view), handleReach / viewScale());
}

bool Preview::pointerPressed(const QMouseEvent& event)
{
    if (!shownStep())
        return false;
    const QPointF point = toScene(event.position());
    const std::optional<Handle> handle = handleUnder(event.position());
    if (m_drawing || handle)
        m_playback.pause();
    if (m_drawing) {
        m_drawn = QRectF(point.toPoint(), QSizeF(0, 0));
        return true;
    }
    m_session.selectPart(handle ? handle->part : std::nullopt);
    if (handle)
        m_drag = {*handle, point, m_session.stepsToEdit(), m_session.bench().document.newGesture()};
    return handle.has_value();
}

void Preview::pointerDragged(const QMouseEvent& event)
{
    const QPointF point = toScene(event.position());
    if (m_drawn) {
        m_drawn->setBottomRight(point.toPoint());
        update();
    } else if (m_drag) {
        QPoint moved = (point - m_drag->from).toPoint();
        if (event.modifiers().testFlag(Qt::ShiftModifier))
            (std::abs(moved.x()) < std::abs(moved.y()) ? moved.rx() : moved.ry()) = 0;
        if (assignIfChanged(m_drag->moved, moved))
            move(*m_drag);
    }
}

void Preview::pointerReleased(const QMouseEvent&)
{
    m_drag.reset();
    const QRectF drawn = std::exchange(m_drawn, {}).value_or(QRectF()).normalized();
    if (const Step* step = shownStep(); step && m_drawing && !drawn.isEmpty()) {
        const StepPlacement placement = placementOf(*step);
        const Box box = Box::between(placement.toCanvas(drawn.topLeft()), placement.toCanvas(drawn.bottomRight()));
        m_session.addToSelected(tr("Draw %1").arg(partName(*m_drawing)), newBox(*m_session.clip(), *m_drawing, box));
        emit boxDrawn();
    }
    update();
}

void Preview::pointerHovered(const QMouseEvent& event)
{
    const std::optional<Handle> handle = handleUnder(event.position());
    setCursor(m_drawing ? Qt::CrossCursor : handle ? cursorFor(*handle) : Qt::ArrowCursor);
}

void Preview::keyPressEvent(QKeyEvent* event)
{
    const std::optional<QPoint> arrow = arrowOf(event->key());
    if (!arrow || !shownStep() || m_drag) {
        Canvas::keyPressEvent(event);
        return;
    }
    m_playback.pause();
    if (m_nudgeGesture == Document::noGesture)
        m_nudgeGesture = m_session.bench().document.newGesture();
    const bool resizes = event->modifiers().testFlag(Qt::ControlModifier);
    move({.handle = {m_session.part(), resizes ? Qt::RightEdge | Qt::BottomEdge : Qt::Edges()},
          .before = m_session.stepsToEdit(),
          .gesture = m_nudgeGesture,
          .moved = *arrow * (event->modifiers().testFlag(Qt::ShiftModifier) ? longNudge : 1)});
}

void Preview::move(const Drag& drag)
{
    const QScopedValueRollback editing(m_editing, true);
    const Handle& handle = drag.handle;
    const QString what = handle.part ? partName(handle.part->kind) : tr("Pivot");
    const bool resizes = handle.edges && handle.part && handle.part->kind <= PartKind::HurtBox;
    auto before = drag.before.begin();
    m_session.editSteps((resizes ? tr("Resize %1") : tr("Move %1")).arg(what),
                        [&](Step& step) {
                            step = *before;
                            moveHandle(step, placementOf(*before++), handle, drag.moved);
                        },
                        drag.gesture);
}

} // namespace sprout
