#include "editor/atlas/SheetView.h"

#include "editor/canvas/Thumbnail.h"
#include "editor/clips/StepEdits.h"
#include "editor/theme/Colours.h"
#include "gamecore/base/Assign.h"

#include <QMouseEvent>
#include <QPainter>

namespace sprout {
namespace {

using colours::translucent;

// Detail comes in as frames grow on screen, which bounds how many are ever painted one by one. Sizes are a typical
// frame's side, in widget pixels.
constexpr double sideForOutlines = 9;
constexpr double sideForOwnImages = 14;
constexpr double sideForInnards = 32;
constexpr int bandThreshold = 4;

/// What to draw for a frame, at the size of its drawnArea() or near it.
QImage artOf(const Sprite& sprite, int frame)
{
    const Frame& source = sprite.atlas->frames[frame];
    return source.missing ? pictureOf(sprite, {.frame = frame}, {.scale = 1}).image : source.pixels;
}

QImage makeOverview(const Sprite& sprite, const SheetLayout& sheet)
{
    const double scale = std::min(sideForOwnImages / sheet.typicalSide(), 1.0);
    QImage overview((sheet.looseArea().size() * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    overview.fill(0);
    QPainter painter(&overview);
    painter.scale(scale, scale);
    painter.translate(-sheet.looseArea().topLeft());
    for (const int frame : sheet.framesTouching(sheet.looseArea()))
        painter.drawImage(drawnArea(sheet.atlas().frames[frame]).translated(sheet.rectOf(frame).topLeft()),
                          artOf(sprite, frame));
    painter.end();
    return overview;
}

} // namespace

SheetView::SheetView(AtlasSession& session, QWidget* parent) : Canvas(parent), m_session(session)
{
    setAccessibleName(tr("Sheet"));
    connect(&session, &AtlasSession::artChanged, this, [this](bool isAnotherSprite) {
        m_overview = {};
        m_band.reset();
        m_hovered.reset();
        if (isAnotherSprite || isFitted())
            fit();
    });
    connect(&session, &AtlasSession::attentionMoved, this, [this](int frame) {
        if (!m_band && !m_pointedAt && m_session.selected().size() <= 1)
            reveal(m_session.sheet().rectOf(frame));
    });
    connect(&session, &AtlasSession::marksChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &AtlasSession::changed, this, &SheetView::followStep);
}

void SheetView::followStep()
{
    // The game may change the step on every tick, so only the two frames concerned are painted again.
    constexpr int pivotReach = 6;
    const Step* step = m_session.currentStep();
    const QRect before = std::exchange(m_stepRect, step ? m_session.sheet().rectOf(step->frame) : QRect());
    for (const QRect& scene : {before, m_stepRect})
        update(toView(QRectF(scene).adjusted(-1, -1, 1, 1))
                   .toAlignedRect()
                   .adjusted(-pivotReach, -pivotReach, pivotReach, pivotReach));
}

QMenu* SheetView::makeViewMenu()
{
    QMenu* menu = makeZoomMenu();
    addSwitch(*menu, tr("Regions"), m_showsRegions);
    addSwitch(*menu, tr("Trim"), m_showsTrim);
    addSwitch(*menu, tr("Pivots"), m_showsPivots);
    addBackdropChoices(*menu);
    return menu;
}

void SheetView::paintScene(QPainter& painter)
{
    const SheetLayout& sheet = m_session.sheet();
    if (sheet.bounds().isEmpty()) {
        paintNotice(painter, m_session.sprite() ? tr("This sprite has no frames") : tr("There are no sprites"));
        return;
    }
    const std::vector<int> seen = sheet.framesTouching(m_hovered ? visibleScene().toAlignedRect() : staleScene());
    paintPages(painter, seen);
    paintLoose(painter, seen);
    paintPixelGrid(painter, sheet.bounds());
    paintOutlines(painter, seen);
    if (m_band && m_band->to) {
        const QRectF band = QRect::span(m_band->from, *m_band->to);
        painter.fillRect(toView(band), translucent(colours::accent, 30));
        paintOutline(painter, band, QPen(colours::text, 1, Qt::DashLine));
    }
    paintCaption(painter, {});
}

void SheetView::paintPages(QPainter& painter, const std::vector<int>& seen) const
{
    const SheetLayout& sheet = m_session.sheet();
    for (std::size_t page = 0; page < sheet.pages().size(); ++page) {
        paintBackdrop(painter, toView(QRectF(sheet.pages()[page])));
        paintImage(painter, sheet.pages()[page], sheet.atlas().pages[page]);
    }
    if (zoom() >= 1 || sheet.typicalSide() * viewScale() < sideForOwnImages)
        return;
    // Shrunken art looks better smoothed, and smoothing each region by itself keeps its neighbours out of it.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const int frame : seen) {
        if (const std::optional<Region>& region = sheet.atlas().frames[frame].region; !sheet.isLoose(frame)) {
            paintBackdrop(painter, toView(QRectF(sheet.rectOf(frame))));
            paintImage(painter, sheet.rectOf(frame), sheet.atlas().pages[region->page], region->rect);
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void SheetView::paintLoose(QPainter& painter, const std::vector<int>& seen)
{
    const SheetLayout& sheet = m_session.sheet();
    if (sheet.looseArea().isEmpty())
        return;
    if (zoom() < 1 && sheet.typicalSide() * viewScale() < sideForOwnImages) {
        if (m_overview.isNull())
            m_overview = makeOverview(*m_session.sprite(), sheet);
        paintBackdrop(painter, toView(QRectF(sheet.looseArea())));
        paintImage(painter, sheet.looseArea(), m_overview);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
    for (const int frame : seen) {
        if (sheet.isLoose(frame)) {
            const QRect canvas = sheet.rectOf(frame);
            paintBackdrop(painter, toView(QRectF(canvas)));
            paintImage(painter, drawnArea(sheet.atlas().frames[frame]).translated(canvas.topLeft()),
                       artOf(*m_session.sprite(), frame));
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void SheetView::paintOutlines(QPainter& painter, const std::vector<int>& seen) const
{
    const SheetLayout& sheet = m_session.sheet();
    const double side = sheet.typicalSide() * viewScale();
    tintSelected(painter, seen, translucent(colours::accent, side < sideForOutlines ? 130 : 56));
    for (const int frame : seen) {
        if (side >= sideForInnards && zoom() >= 0.25)
            paintInnards(painter, frame);
        if (side >= sideForOutlines && m_showsRegions && !m_session.isSelected(frame))
            paintOutline(painter, sheet.rectOf(frame),
                         m_session.isInClip(frame) ? colours::hurtBox : translucent(colours::dimText, 70));
    }
    for (const int frame : side >= sideForOutlines ? seen : std::vector<int>()) {
        if (m_session.isSelected(frame))
            paintOutline(painter, sheet.rectOf(frame), colours::accent);
    }
    if (const Step* step = m_session.currentStep())
        paintOutline(painter, sheet.rectOf(step->frame),
                     QPen(colours::playhead, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    if (m_hovered)
        paintOutline(painter, sheet.rectOf(*m_hovered), colours::text);
}

void SheetView::tintSelected(QPainter& painter, const std::vector<int>& seen, QColor tint) const
{
    // Neighbours that touch on screen are filled as one, which on a large sheet saves thousands of tiny fills.
    QRect run;
    for (const int frame : seen) {
        if (!m_session.isSelected(frame))
            continue;
        const QRect next = toView(QRectF(m_session.sheet().rectOf(frame))).toRect();
        const bool joins = next.top() == run.top() && next.bottom() == run.bottom() && next.left() >= run.left() &&
                           next.left() <= run.right() + 2;
        if (joins)
            run |= next;
        else
            painter.fillRect(std::exchange(run, next), tint);
    }
    painter.fillRect(run, tint);
}

void SheetView::paintInnards(QPainter& painter, int frame) const
{
    const SheetLayout& sheet = m_session.sheet();
    const Frame& source = sheet.atlas().frames[frame];
    if (source.pixels.isNull())
        return;
    const QTransform fromCanvas = sheet.canvasToScene(frame);
    const QRectF region = sheet.rectOf(frame);
    const bool isPointedAt = frame == m_hovered;
    if (m_showsTrim) {
        const QPen pen(translucent(colours::event, 200), 1, Qt::DotLine);
        if (const QRectF trim = fromCanvas.mapRect(QRectF(source.trimRect())); trim != region)
            paintOutline(painter, trim, pen);
        // What was trimmed away lies over other frames, so it shows for one frame only.
        if (const QRectF canvas = fromCanvas.mapRect(QRectF({}, source.size)); isPointedAt && canvas != region)
            paintOutline(painter, canvas, pen);
    }
    const Step* step = m_session.currentStep();
    const Vector2 onCanvas = step && step->frame == frame ? step->pivot : source.pivotOrDefault();
    const QPointF pivot = fromCanvas.map(QPointF(onCanvas.x, onCanvas.y));
    if (m_showsPivots && (isPointedAt || region.adjusted(-1, -1, 1, 1).contains(pivot))) {
        const QPoint centre = toView(pivot).toPoint();
        painter.fillRect(centre.x() - 3, centre.y(), 7, 1, colours::pivot);
        painter.fillRect(centre.x(), centre.y() - 3, 1, 7, colours::pivot);
    }
}

QPoint SheetView::pixelUnder(QPointF view) const
{
    const QPointF scene = toScene(view);
    return {int(std::floor(scene.x())), int(std::floor(scene.y()))};
}

void SheetView::pointAt(std::optional<QPoint> pixel)
{
    m_pointedAt = pixel;
    const std::optional<int> frame = pixel ? m_session.sheet().frameAt(*pixel) : std::nullopt;
    if (assignIfChanged(m_hovered, frame))
        update();
    emit pointerMoved();
}

bool SheetView::pointerPressed(const QMouseEvent& event)
{
    if (!m_session.sprite())
        return false;
    const bool adds = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    m_band = {.from = pixelUnder(event.position()), .kept = adds ? m_session.selected() : std::vector<int>()};
    return true;
}

void SheetView::pointerDragged(const QMouseEvent& event)
{
    const QPoint pixel = pixelUnder(event.position());
    pointAt(pixel);
    if (!m_band || (!m_band->to && (pixel - m_band->from).manhattanLength() * viewScale() < bandThreshold))
        return;
    m_band->to = pixel;
    std::vector<int> kept = m_band->kept;
    std::vector<int> frames = kept;
    std::ranges::sort(kept);
    std::ranges::set_difference(m_session.sheet().framesTouching(QRect::span(m_band->from, pixel)), kept,
                                std::back_inserter(frames));
    m_session.selectFrames(m_session.sprite()->id, std::move(frames));
    update();
}

void SheetView::pointerReleased(const QMouseEvent& event)
{
    const std::optional<Band> band = std::exchange(m_band, {});
    update();
    if (!band || band->to)
        return;
    const Id sprite = m_session.sprite()->id;
    const std::optional<int> frame = m_session.sheet().frameAt(band->from);
    if (!frame)
        m_session.selectFrames(sprite, band->kept);
    else if (event.modifiers().testFlag(Qt::ShiftModifier) && !band->kept.empty())
        m_session.selectFrames(sprite, stepRange(band->kept.front(), *frame));
    else if (event.modifiers().testFlag(Qt::ControlModifier))
        m_session.toggleFrame(*frame);
    else
        m_session.selectFrames(sprite, {*frame});
}

void SheetView::pointerHovered(const QMouseEvent& event)
{
    pointAt(pixelUnder(event.position()));
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<int> frame = m_session.sheet().frameAt(pixelUnder(event->position()));
    if (frame && event->button() == Qt::LeftButton && !event->modifiers())
        m_session.goToUse(*frame);
    else
        mousePressEvent(event);
}

void SheetView::contextMenuEvent(QContextMenuEvent* event)
{
    const std::optional<int> frame = m_session.sheet().frameAt(pixelUnder(event->pos()));
    if (frame && !m_session.isSelected(*frame) && event->reason() == QContextMenuEvent::Mouse)
        m_session.selectFrames(m_session.sprite()->id, {*frame});
    event->ignore(); // The dock has the menu.
}

void SheetView::leaveEvent(QEvent*)
{
    pointAt({});
}

} // namespace sprout
