#include "editor/animation/preview/Overlay.h"

#include "editor/animation/PartStyle.h"

#include <QPainter>

namespace sprout {
namespace {

const QColor haloColour = colours::translucent(colours::gutter, 200);

/// What an event brings into the game.
ClipRef artOf(const Content& content, const Event& event)
{
    const Shot* shot = content.shots.find(event.shot);
    return event.kind == EventKind::Effect ? event.effect : shot ? shot->clip : ClipRef();
}

} // namespace

PreviewOverlay::PreviewOverlay(QPainter& painter, const Canvas& canvas, const ClipSession& session, const Step& step,
                               const StepPlacement& placement, QPointF shift)
    : m_painter(painter), m_canvas(canvas), m_session(session), m_step(step), m_placement(placement), m_shift(shift)
{}

void PreviewOverlay::paintGround() const
{
    const int y = std::clamp(toView(QPointF()).toPoint().y(), -1, m_canvas.height());
    m_painter.fillRect(0, y, m_canvas.width(), m_canvas.height() - y, colours::translucent(colours::gutter, 80));
    m_painter.fillRect(0, y, m_canvas.width(), 1, colours::translucent(colours::dimText, 190));
}

void PreviewOverlay::paintParts(std::optional<Part> selected) const
{
    if (m_step.hurtBoxes.empty())
        paintBody();
    for (const PartKind kind : {PartKind::HurtBox, PartKind::HitBox}) {
        for (Part part{kind}; hasPart(m_step, part); ++part.index) {
            if (part != selected)
                paintBox(part, false);
        }
    }
    if (selected && boxOf(m_step, *selected))
        paintBox(*selected, true);

    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const HitBox& hit : m_step.hitBoxes)
        paintLaunch(hit);
    for (Part part{PartKind::Event}; hasPart(m_step, part); ++part.index) {
        if (m_step.events[part.index].hasPlace())
            paintEvent(m_step.events[part.index], part == selected);
    }
    paintPoints(selected);
    paintPivot();
    paintNotes();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void PreviewOverlay::paintBody() const
{
    auto fighters = m_session.content().fighters.all();
    const auto fighter = std::ranges::find(fighters, m_session.ref().sprite, &Fighter::sprite);
    if (fighter == fighters.end())
        return;
    const Vector2 corner{(*fighter).bodyWidth / 2, -(*fighter).bodyHeight};
    const QRectF body(m_placement.fromOffset(corner), m_placement.fromOffset({-corner.x, 0}));
    m_canvas.paintOutline(m_painter, body.normalized().translated(m_shift),
                          QPen(colours::translucent(colourOf(PartKind::HurtBox), 130), 1, Qt::DotLine));
}

void PreviewOverlay::paintBox(Part part, bool isSelected) const
{
    const QColor colour = colourOf(part.kind);
    const QRectF scene = m_placement.fromCanvas(*boxOf(m_step, part));
    const QRectF view = toView(scene);
    m_painter.fillRect(view & m_canvas.rect(), colours::translucent(colour, isSelected ? 80 : 46));
    m_canvas.paintOutline(m_painter, scene.translated(m_shift), isSelected ? colour.lighter(130) : colour);
    if (!isSelected)
        return;
    m_painter.setPen(haloColour);
    m_painter.setBrush(colours::playhead);
    const bool hasRoom = std::min(view.width(), view.height()) >= 28;
    for (int i = 0; i < 9; ++i) {
        const int column = i % 3;
        const int row = i / 3;
        const bool isCorner = column != 1 && row != 1;
        if (isCorner || (hasRoom && column != row)) {
            const QPointF place(view.x() + (view.width() - 1) * column / 2, view.y() + (view.height() - 1) * row / 2);
            m_painter.drawRect(QRect(place.toPoint() - QPoint(3, 3), QSize(6, 6)));
        }
    }
}

void PreviewOverlay::paintLaunch(const HitBox& hit) const
{
    if (hit.knockback <= 0 || hit.grabs)
        return;
    const QPointF from = toView(m_placement.fromCanvas(hit.box).center());
    const QPointF tip = from + m_placement.heading(hit.angle) * (10 + std::sqrt(hit.knockback) * 1.2);
    const QList<QLineF> arrow{{from, tip},
                              {tip, tip - m_placement.heading(hit.angle + 28) * 7},
                              {tip, tip - m_placement.heading(hit.angle - 28) * 7}};
    for (const auto& [colour, width] : {std::pair(haloColour, 3.5), {colours::playhead, 1.5}}) {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLines(arrow);
    }
}

void PreviewOverlay::paintEvent(const Event& event, bool isSelected) const
{
    const QPointF place = m_placement.fromOffset(m_session.sprite()->offsetOf(*m_session.clip(), m_step, event));
    const bool atTarget = event.from == Anchor::Opponent;
    // An effect would hide the figure, so it shows only while it is being placed.
    const ClipRef art = isSelected || event.kind == EventKind::Spawn ? artOf(m_session.content(), event) : ClipRef();
    if (const Clip* clip = m_session.content().findClip(art); clip && !clip->steps.empty() && !atTarget) {
        const Sprite& sprite = *m_session.content().sprites.find(art.sprite);
        const StepPlacement ghost(sprite, clip->steps.front(), m_placement.facing());
        const double scale = sprite.scale / m_session.sprite()->scale;
        const QRectF area = ghost.pictureRect();
        m_painter.setOpacity(0.55);
        m_canvas.paintImage(m_painter, {place + m_shift + area.topLeft() * scale, area.size() * scale},
                            ghost.picture().image);
        m_painter.setOpacity(1);
    }
    const QPointF centre = toView(place);
    const double radius = isSelected ? 7 : 5;
    const QColor colour = colourOf(event.kind);
    m_painter.setPen(QPen(isSelected ? colours::playhead : atTarget ? colour : haloColour, 1.5));
    m_painter.setBrush(atTarget ? QColor(Qt::transparent) : colour);
    m_painter.drawPolygon(QPolygonF({{-radius, 0}, {0, -radius}, {radius, 0}, {0, radius}}).translated(centre));
}

void PreviewOverlay::paintPoints(std::optional<Part> selected) const
{
    const Clip& clip = *m_session.clip();
    for (const QString& name : pointNamesOf({&clip, 1})) {
        // One that the step takes from another frame is faint, and cannot be dragged here.
        const Point* own = m_step.findPoint(name);
        const bool isSelected = own && selected == Part{PartKind::Point, int(own - m_step.points.data())};
        const QPointF centre =
            toView(m_placement.fromOffset(m_session.sprite()->offsetOf(clip, m_step, name).value_or(Vector2())));
        const double radius = isSelected ? 5.5 : 4;
        m_painter.setOpacity(own ? 1 : 0.45);
        m_painter.setPen(QPen(isSelected ? colours::playhead : haloColour, 1.5));
        m_painter.setBrush(colours::point);
        m_painter.drawEllipse(centre, radius, radius);
        paintLabel(centre + QPointF(8, -6), name, colours::point);
    }
    m_painter.setOpacity(1);
}

void PreviewOverlay::paintNotes() const
{
    QPointF place(6, 20); // Under the frame's name.
    const auto note = [&](const QString& text, QColor colour) {
        place.ry() += m_painter.fontMetrics().height() + 2;
        paintLabel(place, m_painter.fontMetrics().elidedText(text, Qt::ElideRight, m_canvas.width() - 12), colour);
    };
    if (m_step.holdTicks > 0)
        note(flagBadgesOf(m_step).back().text, colours::text);
    for (const Branch& branch : m_step.branches)
        note(captionOf(branch, *m_session.sprite()), colours::branch);
}

void PreviewOverlay::paintLabel(QPointF place, const QString& text, QColor colour) const
{
    m_painter.fillRect(QRectF(m_painter.fontMetrics().boundingRect(text)).translated(place).adjusted(-2, 0, 3, 0),
                       haloColour);
    m_painter.setPen(colour);
    m_painter.drawText(place, text);
}

void PreviewOverlay::paintPivot() const
{
    const QPointF centre = toView(QPointF());
    m_painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair(haloColour, 3.5), {colours::pivot, 1.5}}) {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawEllipse(centre, 4, 4);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            m_painter.drawLine(centre + way * 4, centre + way * 8);
    }
}

} // namespace sprout
