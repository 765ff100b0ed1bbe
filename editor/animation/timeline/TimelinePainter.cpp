#include "editor/animation/timeline/TimelinePainter.h"

#include "editor/animation/PartStyle.h"
#include "editor/animation/preview/StepPlacement.h"
#include "editor/canvas/Thumbnail.h"
#include "gamecore/base/Tr.h"

#include <QPainter>

namespace sprout {
namespace {

using colours::translucent;

constexpr int captionHeight = 16;
constexpr int iconSide = 14;

/// The least of 1, 2, 5, 10, 20... times `unit` that is at least `pixels` wide.
Duration rulerStep(Duration unit, double pixelsPerTick, double pixels)
{
    for (Duration decade = unit;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (toTicks(decade * factor) * pixelsPerTick >= pixels)
                return decade * factor;
        }
    }
}

} // namespace

ClipReach reachOf(const Sprite& sprite, const Clip& clip)
{
    ClipReach reach;
    // This runs on every edit, and a few hundred steps say enough about a longer clip.
    const std::size_t samples = std::min<std::size_t>(clip.steps.size(), 500);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Step& step = clip.steps[sample * clip.steps.size() / samples];
        const QRectF picture = StepPlacement(sprite, step, Facing::Right).pictureRect();
        reach.bounds |= picture;
        reach.meanWidth += picture.width() / double(samples);
    }
    return reach;
}

TimelinePainter::TimelinePainter(QPainter& painter, const ClipSession& session, const TimelineLayout& layout,
                                 const TimelineMarks& marks)
    : m_painter(painter), m_session(session), m_layout(layout), m_marks(marks)
{}

void TimelinePainter::paint(const QRect& area) const
{
    paintLanes();
    if (m_session.stepCount() > 0) {
        const int last = m_layout.playheadAt(area.right() + 1).step;
        for (int index = m_layout.playheadAt(std::max(area.left(), TimelineLayout::gutter) - 1).step; index <= last;
             ++index) {
            paintCell(index);
            paintParts(index);
        }
        paintFlags();
        paintLoop();
        paintRuler(m_layout.playheadAt(0).step);
    } else {
        m_painter.setPen(colours::dimText);
        m_painter.drawText(m_layout.lane(Lane::Frames).adjusted(TimelineLayout::gutter, 0, 0, 0),
                           Qt::AlignCenter | Qt::TextWordWrap,
                           m_session.clip() ? tr("Drag frames here from the Atlas's list")
                                            : tr("Select frames in the Atlas and make a clip of them"));
    }
    if (area.left() < TimelineLayout::gutter)
        paintGutter();
    paintTargets();
    paintPlayhead(m_marks.playhead, colours::playhead);
    paintPlayhead(m_marks.fightPlayhead, colours::fightTime);
}

void TimelinePainter::paintLanes() const
{
    m_painter.fillRect(QRect({}, m_layout.viewSize()), colours::well);
    m_painter.fillRect(m_layout.lane(Lane::Ruler), colours::gutter);
    for (const Lane lane : {Lane::HitBoxes, Lane::Points, Lane::Branches})
        m_painter.fillRect(m_layout.lane(lane), translucent(colours::panel, 150));
}

void TimelinePainter::paintGutter() const
{
    m_painter.fillRect(0, 0, TimelineLayout::gutter, m_layout.viewSize().height(), colours::panel);
    const std::array names{QString(),    tr("Frames"), tr("Hit"),    tr("Hurt"),
                           tr("Points"), tr("Events"), tr("Branch"), tr("Flags")};
    for (std::size_t row = 0; row < names.size(); ++row) {
        const auto lane = Lane(row);
        const QRect area(0, m_layout.lane(lane).y(), TimelineLayout::gutter - 1, m_layout.lane(lane).height());
        if (const std::optional<PartKind> kind = partKindOf(lane)) {
            const bool isHovered = m_marks.hovered && m_marks.hovered->inGutter && m_marks.hovered->lane == lane;
            if (isHovered)
                m_painter.fillRect(area, colours::hover);
            m_painter.fillRect(area.x() + 2, area.y() + 3, 2, area.height() - 6, colourOf(*kind));
            icon(Icon::Add, isHovered ? colours::text : colours::dimText)
                .paint(&m_painter, QRect(area.right() - iconSide - 1, area.center().y() - 5, 12, 12));
        }
        m_painter.setPen(colours::dimText);
        m_painter.drawText(area.adjusted(9, 0, 0, 0), Qt::AlignVCenter, names[row]);
    }
}

void TimelinePainter::paintRuler(int firstStep) const
{
    const TimeUnit unit = spanUnit(m_session.unit());
    const Duration minor = rulerStep(fromUnit(1, unit), m_layout.pixelsPerTick(), 7);
    const Duration major = minor * (timeNumber(minor, unit).startsWith(u'5') ? 10 : 5);
    const QRect ruler = m_layout.lane(Lane::Ruler);
    const Duration end = m_layout.startOf(m_session.stepCount());
    int labelEnd = INT_MIN;
    for (Duration time = m_layout.startOf(firstStep) / major * major; m_layout.xOf(time) < ruler.width();
         time += minor) {
        const int x = m_layout.xOf(time);
        const bool isMajor = time % major == Duration();
        const QColor colour = time <= end ? colours::dimText : colours::disabledText;
        const int length = isMajor ? 14 : 4;
        m_painter.fillRect(x, ruler.bottom() + 1 - length, 1, length, translucent(colour, 150));
        if (isMajor && x > labelEnd) {
            const QString label =
                time == Duration() && unit != m_session.unit() ? timeText(time, unit) : timeNumber(time, unit);
            m_painter.setPen(colour);
            m_painter.drawText(x + 4, ruler.bottom() - 6, label);
            labelEnd = x + m_painter.fontMetrics().horizontalAdvance(label) + 8;
        }
    }
}

void TimelinePainter::paintLoop() const
{
    const Clip& clip = *m_session.clip();
    if (clip.repeat == 1)
        return;
    const int from = m_layout.edgeX(std::clamp(clip.introSteps, 0, m_session.stepCount() - 1));
    const QRect band(from, 0, m_layout.edgeX(m_session.stepCount()) - from, m_layout.lane(Lane::Ruler).height());
    const QRect seen = band & m_layout.lane(Lane::Ruler);
    m_painter.fillRect(seen, translucent(colours::accent, 22));
    m_painter.fillRect(seen.x(), 0, seen.width(), 2, translucent(colours::accent, 190));
}

void TimelinePainter::paintCell(int index) const
{
    const Step& step = m_session.clip()->steps[index];
    const QRect whole = m_layout.cell(index, Lane::Frames);
    const QRect cell = whole.adjusted(1, 2, -1, -2);
    const bool isSelected = m_session.isSelected(index);
    const bool isHovered = m_marks.hovered && m_marks.hovered->step == index && m_marks.hovered->lane == Lane::Frames;

    const QRect below(whole.bottomLeft() + QPoint(0, 1), m_layout.cell(index, Lane::Flags).bottomRight());
    if (isSelected)
        m_painter.fillRect(below, translucent(colours::selection, 90));
    m_painter.fillRect(below.right(), below.y(), 1, below.height(), translucent(colours::line, 130));
    m_painter.fillRect(cell, isSelected ? colours::selection : isHovered ? colours::hover : colours::raised);

    const QRect caption(cell.x(), cell.bottom() + 1 - captionHeight, cell.width(), captionHeight);
    paintThumbnail(step, cell.adjusted(0, 2, 0, -captionHeight - 1));
    m_painter.fillRect(caption, translucent(colours::gutter, 90));

    const Step baseline = m_session.baselineOf(step);
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString number = QString::number(index + 1);
    for (const QString& time :
         {timeText(step.duration, m_session.unit()), timeNumber(step.duration, m_session.unit())}) {
        if (metrics.horizontalAdvance(time) + 2 <= cell.width()) {
            m_painter.setPen(step.duration == baseline.duration ? colours::text : colours::changed);
            m_painter.drawText(caption, Qt::AlignCenter, time);
            break;
        }
    }
    if (metrics.horizontalAdvance(number) + 6 <= cell.width()) {
        m_painter.setPen(isSelected ? colours::text : colours::dimText);
        m_painter.drawText(cell.adjusted(3, 1, 0, 0), Qt::AlignTop, number);
    }
    if (step != baseline) {
        const QPoint corner = cell.topRight() + QPoint(1, 0);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colours::changed);
        m_painter.drawPolygon(QPolygon({corner, corner - QPoint(7, 0), corner + QPoint(0, 7)}));
    }
    if (index == m_session.current()) {
        m_painter.setPen(colours::accent);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(cell.adjusted(0, 0, -1, -1));
    }
    if (isHovered && m_marks.hovered->onEdge)
        m_painter.fillRect(whole.right() - 2, cell.y(), 3, cell.height(), colours::text);
}

void TimelinePainter::paintThumbnail(const Step& step, const QRect& room) const
{
    const double ratio = m_painter.device()->devicePixelRatioF();
    const QRectF art = m_marks.reach.bounds;
    // One scale for the whole clip, which suits a cell of the average width.
    const double width = std::max(1.2 * m_layout.cellsWidth() / m_session.stepCount(), 48.0);
    const double scale = thumbnailScale({m_marks.reach.meanWidth, art.height()}, QSizeF(width, room.height()) * ratio);
    const Picture picture = pictureOf(*m_session.sprite(), step, {.scale = scale});
    const QRectF drawn(QPointF(picture.offset) / ratio, QSizeF(picture.image.size()) / ratio);
    const QRectF all(art.topLeft() * scale / ratio, art.size() * scale / ratio);
    // A cell too narrow for the clip's whole reach is centred on this picture instead.
    const QPointF middle(all.width() <= room.width() ? all.center().x() : drawn.center().x(), all.center().y());
    m_painter.save();
    m_painter.setClipRect(room);
    m_painter.drawImage(drawn.translated((QRectF(room).center() - middle).toPoint()), picture.image);
    m_painter.restore();
}

void TimelinePainter::paintParts(int index) const
{
    const Step& step = m_session.clip()->steps[index];
    const auto isSelected = [&](Part part) { return m_session.part() == part && m_session.isSelected(index); };
    for (Part part{PartKind::HitBox}; hasPart(step, part); ++part.index) {
        const HitBox& hit = step.hitBoxes[part.index];
        paintChip(m_layout.chip(index, part), colours::hitBox, {}, hit.grabs ? tr("Grab") : QString::number(hit.damage),
                  isSelected(part));
    }
    for (Part part{PartKind::Point}; hasPart(step, part); ++part.index)
        paintChip(m_layout.chip(index, part), colours::point, Icon::Point, step.points[part.index].name,
                  isSelected(part));
    for (Part part{PartKind::Branch}; hasPart(step, part); ++part.index)
        paintChip(m_layout.chip(index, part), colours::branch, Icon::Branch,
                  outcomeOf(step.branches[part.index], *m_session.sprite()), isSelected(part));
    for (Part part{PartKind::HurtBox}; hasPart(step, part); ++part.index)
        paintChip(m_layout.chip(index, part), colours::hurtBox, {}, {}, isSelected(part));
    for (Part part{PartKind::Event}; hasPart(step, part); ++part.index) {
        const Event& event = step.events[part.index];
        paintChip(m_layout.chip(index, part), colourOf(event.kind), iconOf(event.kind),
                  subjectOf(event, m_session.content()), isSelected(part));
    }
}

void TimelinePainter::paintFlags() const
{
    // Neighbours with the same flags share their chips, which leaves room for the words.
    const auto badgesAt = [this](int index) { return flagBadgesOf(m_session.clip()->steps[index]); };
    const int last = m_layout.playheadAt(m_layout.viewSize().width()).step;
    for (int index = m_layout.playheadAt(TimelineLayout::gutter).step; index <= last; ++index) {
        const std::vector<FlagBadge> badges = badgesAt(index);
        QRect run = m_layout.cell(index, Lane::Flags);
        while (index < last && badgesAt(index + 1) == badges)
            run |= m_layout.cell(++index, Lane::Flags);
        for (int flag = 0; const FlagBadge& badge : badges)
            paintChip(sliceOf(run, flag++, int(badges.size())), colours::dimText, badge.icon, badge.text, false);
    }
}

void TimelinePainter::paintChip(const QRect& chip, QColor colour, std::optional<Icon> picture, const QString& text,
                                bool isSelected) const
{
    QRect inside = chip.adjusted(1, 2, -1, -1);
    const QColor ink = isSelected ? colours::gutter : colour.lighter(135);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(isSelected ? colours::playhead : translucent(colour, 170));
    m_painter.setBrush(isSelected ? colour : translucent(colour, 70));
    m_painter.drawRoundedRect(QRectF(inside).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
    m_painter.setRenderHint(QPainter::Antialiasing, false);

    const QFontMetrics metrics = m_painter.fontMetrics();
    m_painter.setPen(ink);
    if (!picture) {
        if (metrics.horizontalAdvance(text) <= inside.width())
            m_painter.drawText(inside, Qt::AlignCenter, text);
        return;
    }
    const int side = std::min({iconSide, inside.height() - 2, inside.width()});
    const bool hasWords = inside.width() >= side + 8 + std::min(metrics.horizontalAdvance(text), 34);
    if (side >= 9)
        icon(*picture, ink)
            .paint(&m_painter, {inside.x() + (hasWords ? 3 : (inside.width() - side) / 2),
                                inside.y() + (inside.height() - side) / 2, side, side});
    inside.adjust(side + 6, 0, -2, 0);
    if (hasWords)
        m_painter.drawText(inside, Qt::AlignVCenter | Qt::TextSingleLine,
                           metrics.elidedText(text, Qt::ElideRight, inside.width() + 1));
}

void TimelinePainter::paintTargets() const
{
    if (m_marks.targetGap) {
        const QRect frames = m_layout.lane(Lane::Frames);
        m_painter.fillRect(m_layout.edgeX(*m_marks.targetGap) - 2, frames.y(), 4, m_layout.viewSize().height(),
                           colours::accent);
    }
    if (m_marks.targetSpot) {
        m_painter.setPen(colours::accent);
        m_painter.setBrush(translucent(colours::accent, 60));
        m_painter.drawRect(m_layout.cell(m_marks.targetSpot->step, m_marks.targetSpot->lane).adjusted(0, 0, -1, -1));
    }
}

void TimelinePainter::paintPlayhead(Playhead playhead, QColor colour) const
{
    const int x = playhead.step < 0 ? -1 : m_layout.xOf(playhead);
    if (x < TimelineLayout::gutter)
        return;
    const int tip = m_layout.lane(Lane::Ruler).height();
    m_painter.fillRect(x, tip - 1, 1, m_layout.viewSize().height(), translucent(colour, 210));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(QPolygonF({{0, 0}, {-4.5, -5}, {-4.5, -8}, {4.5, -8}, {4.5, -5}}).translated(x + 0.5, tip));
}

} // namespace sprout
