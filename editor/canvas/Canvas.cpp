#include "editor/canvas/Canvas.h"

#include "editor/theme/Icons.h"
#include "gamecore/base/Assign.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <array>
#include <cmath>

namespace sprout {
namespace {

constexpr std::array zoomSteps{1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 24.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0,
                               1 / 4.0,   1 / 3.0,   1 / 2.0,  2 / 3.0,  1.0,      2.0,      3.0,      4.0,     5.0,
                               6.0,       8.0,       12.0,     16.0,     24.0,     32.0,     48.0,     64.0};
constexpr double largestFit = 8;
constexpr double fitMargin = 8;
constexpr double smallestGridPixel = 8;

QBrush checkerBrush()
{
    constexpr int side = 8;
    QImage checkers(2 * side, 2 * side, QImage::Format_RGB32);
    checkers.fill(colours::checkerLight);
    for (const int corner : {0, side})
        QPainter(&checkers).fillRect(corner, corner, side, side, colours::hover.darker(112));
    return checkers;
}

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent), m_backdrop(checkerBrush())
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(80, 60);
}

void Canvas::fit()
{
    const QRectF bounds = sceneBounds();
    const QSizeF room = (QSizeF(size()) - QSizeF(2 * fitMargin, 2 * fitMargin)) * devicePixelRatioF();
    const double exact =
        bounds.isEmpty() ? 1 : std::min(room.width() / bounds.width(), room.height() / bounds.height());
    place(std::clamp(exact >= 1 ? std::floor(exact) : exact, zoomSteps.front(), largestFit), bounds.center(),
          QRectF(rect()).center());
    m_fitted = true;
}

void Canvas::zoomBy(int steps, std::optional<QPointF> anchor)
{
    if (steps == 0)
        return;
    const auto from = steps > 0 ? std::ranges::upper_bound(zoomSteps, m_zoom) - zoomSteps.begin() - 1
                                : std::ranges::lower_bound(zoomSteps, m_zoom) - zoomSteps.begin();
    const QPointF view = anchor.value_or(QRectF(rect()).center());
    place(zoomSteps[std::size_t(std::clamp(int(from) + steps, 0, int(zoomSteps.size()) - 1))], toScene(view), view);
}

void Canvas::reveal(const QRectF& scene)
{
    if (!visibleScene().contains(scene.center()))
        place(m_zoom, scene.center(), QRectF(rect()).center());
}

QMenu* Canvas::makeZoomMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(icon(Icon::ZoomIn), tr("Zoom In\t+"), this, [this] { zoomBy(1); });
    menu->addAction(icon(Icon::ZoomOut), tr("Zoom Out\t-"), this, [this] { zoomBy(-1); });
    menu->addAction(icon(Icon::ZoomActual), tr("Actual Size\t1"), this, &Canvas::showActualSize);
    menu->addAction(icon(Icon::ZoomFit), tr("Fit\t0"), this, &Canvas::fit);
    menu->addSeparator();
    addSwitch(*menu, tr("Pixel Grid"), m_pixelGrid);
    return menu;
}

void Canvas::addSwitch(QMenu& menu, const QString& text, bool& isOn)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(isOn);
    connect(action, &QAction::toggled, this, [this, &isOn](bool checked) {
        isOn = checked;
        update();
    });
}

void Canvas::addBackdropChoices(QMenu& menu)
{
    const std::pair<QString, QBrush> backdrops[]{{tr("Checkerboard"), checkerBrush()},
                                                 {tr("Dark Background"), colours::gutter},
                                                 {tr("Light Background"), colours::text},
                                                 {tr("Sky Background"), colours::axisRoll.darker(115)}};
    auto* group = new QActionGroup(&menu);
    menu.addSeparator();
    for (const auto& backdrop : backdrops) {
        QAction* choice = menu.addAction(backdrop.first, this, [this, brush = backdrop.second] {
            m_backdrop = brush;
            update();
        });
        group->addAction(choice)->setCheckable(true);
    }
    group->actions().front()->setChecked(true);
}

void Canvas::showActualSize()
{
    const QPointF middle = QRectF(rect()).center();
    place(1, toScene(middle), middle);
}

void Canvas::place(double zoom, QPointF scene, QPointF view)
{
    m_zoom = zoom;
    const double ratio = devicePixelRatioF();
    m_origin = QPointF(((view - scene * viewScale()) * ratio).toPoint()) / ratio;
    m_fitted = false;
    update();
}

void Canvas::paintBackdrop(QPainter& painter, const QRectF& view) const
{
    painter.setBrushOrigin(m_origin);
    painter.fillRect(view & QRectF(rect()), m_backdrop);
}

void Canvas::paintImage(QPainter& painter, const QRectF& scene, const QImage& image, QRect source) const
{
    if (source.isNull())
        source = image.rect();
    if (source.isEmpty() || scene.isEmpty())
        return;
    const QTransform fromImage =
        QTransform::fromTranslate(-source.x(), -source.y()) *
        QTransform::fromScale(scene.width() / source.width(), scene.height() / source.height()) *
        QTransform::fromTranslate(scene.x(), scene.y());
    const QRect seen = fromImage.inverted().mapRect(visibleScene()).toAlignedRect() & source;
    if (!seen.isEmpty())
        painter.drawImage(toView(fromImage.mapRect(QRectF(seen))), image, seen);
}

void Canvas::paintPixelGrid(QPainter& painter, const QRectF& scene) const
{
    const QRect area = (scene & visibleScene()).toAlignedRect();
    if (!m_pixelGrid || viewScale() < smallestGridPixel || area.isEmpty())
        return;
    const QRectF view = toView(QRectF(area));
    const QColor line = colours::translucent(colours::dimText, 50);
    for (int x = 0; x < area.width(); ++x)
        painter.fillRect(QRectF(view.x() + x * viewScale(), view.y(), 1, view.height()), line);
    for (int y = 0; y < area.height(); ++y)
        painter.fillRect(QRectF(view.x(), view.y() + y * viewScale(), view.width(), 1), line);
}

void Canvas::paintOutline(QPainter& painter, const QRectF& scene, const QPen& pen) const
{
    // Cut to the view, or a dashed line would be worked out along all of its length.
    const QRectF view = toView(scene) & QRectF(rect()).adjusted(-4, -4, 4, 4);
    if (view.isEmpty())
        return;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRect(view.topLeft().toPoint(), view.bottomRight().toPoint() - QPoint(2, 2)));
}

void Canvas::paintCaption(QPainter& painter, const QString& text) const
{
    const auto paintLabel = [&](const QString& words, bool onRight) {
        QRect plate(3, 3, fontMetrics().horizontalAdvance(words) + 8, fontMetrics().height() + 2);
        if (onRight)
            plate.moveRight(width() - 4);
        painter.fillRect(plate, colours::translucent(colours::gutter, 190));
        painter.setPen(colours::dimText);
        painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, words);
        return plate.width();
    };
    const int taken = paintLabel(tr("%1%").arg(m_zoom * 100, 0, 'f', m_zoom < 0.1 ? 1 : 0), true);
    if (!text.isEmpty())
        paintLabel(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - taken - 20), false);
}

void Canvas::paintNotice(QPainter& painter, const QString& text) const
{
    painter.setPen(colours::dimText);
    painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    const QRectF stale = QRectF(event->rect()).adjusted(-fitMargin, -fitMargin, fitMargin, fitMargin);
    m_staleScene = QRectF(toScene(stale.topLeft()), toScene(stale.bottomRight())).toAlignedRect();
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    paintScene(painter);
}

void Canvas::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fit();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    if (!m_dragging)
        zoomBy(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, event->position());
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const bool isLeft = event->button() == Qt::LeftButton;
    if (m_dragging || (!isLeft && event->button() != Qt::MiddleButton))
        return;
    m_dragging = isLeft && !m_spaceHeld && !event->modifiers().testFlag(Qt::AltModifier) && pointerPressed(*event);
    if (!m_dragging)
        m_panPoint = toScene(event->position());
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragging) {
        pointerDragged(*event);
    } else if (m_panPoint) {
        setCursor(Qt::ClosedHandCursor);
        place(m_zoom, *m_panPoint, event->position());
    } else {
        pointerHovered(*event);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (assignIfChanged(m_panPoint, {}))
        unsetCursor();
    if (event->button() == Qt::LeftButton && assignIfChanged(m_dragging, false))
        pointerReleased(*event);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Space: m_spaceHeld = true; break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1); break;
    case Qt::Key_1: showActualSize(); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Minus: zoomBy(-1); break;
    default: QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    QWidget::keyReleaseEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_spaceHeld = false;
    QWidget::focusOutEvent(event);
}

} // namespace sprout
