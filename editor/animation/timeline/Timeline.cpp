#include "editor/animation/timeline/Timeline.h"

#include "editor/animation/timeline/TimelineTips.h"
#include "editor/clips/FrameDrag.h"
#include "editor/form/Picker.h"
#include "gamecore/base/Assign.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sprout {
namespace {

constexpr double zoomFactor = 1.25;
constexpr int playheadReach = 8;

void addUnitPicker(ClipSession& session, QWidget* timeline, const QRect& place)
{
    auto* units = new Picker;
    PickerOptions options;
    for (const TimeUnit unit : {TimeUnit::Ticks, TimeUnit::Milliseconds, TimeUnit::FramesPerSecond})
        options.push_back({unitName(unit), int(unit)});
    units->setParent(timeline);
    units->setGeometry(place);
    units->setObjectName("unit");
    units->setToolTip(Timeline::tr("Show and snap time in ticks of 1/60 s, milliseconds or frames a second"));
    units->setOptions(options);
    QObject::connect(units, &Picker::activated, &session, [&session](int index) { session.setUnit(TimeUnit(index)); });
}

} // namespace

Timeline::Timeline(ClipSession& session, Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), m_session(session), m_playback(playback), m_drag(session, playback, m_layout)
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(24);
    addUnitPicker(session, this, {2, 1, TimelineLayout::gutter - 8, m_layout.lane(Lane::Ruler).height() - 1});

    connect(&session, &ClipSession::steered, this, [this] { m_drag.cancel(); });
    connect(&session, &ClipSession::clipChanged, this, [this](bool isAnotherClip) {
        m_drag.clipChanged();
        m_reach = m_session.clip() ? reachOf(*m_session.sprite(), *m_session.clip()) : ClipReach();
        m_hovered.reset();
        m_dropGap.reset();
        m_playhead = isAnotherClip ? Playhead() : m_playback.playhead();
        const bool wasEmpty = m_layout.cellsWidth() == 0;
        layOut(m_layout.pixelsPerTick());
        keepFitted(isAnotherClip || wasEmpty);
        m_fightPlayhead = {};
        followFight();
    });
    connect(&session, &ClipSession::changed, this, [this] {
        followPlayhead();
        viewport()->update();
    });
    connect(&playback, &Playback::moved, this, &Timeline::followPlayhead);
    connect(&session.bench().selection, &Selection::fightTimesChanged, this, &Timeline::followFight);
}

void Timeline::fit()
{
    m_fitted = true;
    layOut(m_layout.fittingScale());
}

void Timeline::zoomBy(double steps, std::optional<int> anchorX)
{
    if (m_session.stepCount() == 0)
        return;
    const Playhead anchor = anchorX ? m_layout.playheadAt(*anchorX) : m_playback.playhead();
    const int before = m_layout.xOf(anchor);
    m_fitted = false;
    layOut(std::clamp(m_layout.pixelsPerTick() * std::pow(zoomFactor, steps), 1e-4, 200.0));
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + m_layout.xOf(anchor) - before);
}

void Timeline::layOut(double pixelsPerTick)
{
    QScrollBar& bar = *horizontalScrollBar();
    m_layout.setClip(m_session.clip(), pixelsPerTick);
    const int room = viewport()->width() - TimelineLayout::gutter;
    // Shrinking the range during a drag would slide the cells from under the pointer.
    const int overflow = m_layout.cellsWidth() + TimelineLayout::endMargin / 2 - room;
    bar.setRange(0, std::max(overflow, m_drag.isActive() ? bar.value() : 0));
    bar.setPageStep(room);
    scrollContentsBy(0, 0);
}

void Timeline::keepFitted(bool exactly)
{
    // Small edits leave the scale alone, so that a longer frame is seen to be wider.
    const double misfit = m_layout.fittingScale() / m_layout.pixelsPerTick();
    if (m_fitted && !m_drag.isActive() && (exactly || misfit < 0.95 || misfit > 2))
        fit();
}

void Timeline::followPlayhead()
{
    const Playhead before = std::exchange(m_playhead, m_playback.playhead());
    if (m_playhead.step < 0)
        return;
    const int x = m_layout.xOf(m_playhead);
    if (before.step == m_playhead.step) {
        repaintBetween(x, m_layout.xOf(before));
        return;
    }
    viewport()->update();
    const int room = viewport()->width() - TimelineLayout::gutter;
    const bool isOutOfView = x < TimelineLayout::gutter || x > viewport()->width() - playheadReach;
    if (isOutOfView && !m_drag.isActive())
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - TimelineLayout::gutter - room / 4);
}

void Timeline::followFight()
{
    const std::optional<Duration> time = m_session.bench().selection.fightTimes().clip;
    const Playhead now = time && m_session.clip() ? playheadAt(*m_session.clip(), *time) : Playhead();
    for (const Playhead playhead : {std::exchange(m_fightPlayhead, now), now}) {
        if (playhead.step >= 0)
            repaintBetween(m_layout.xOf(playhead), m_layout.xOf(playhead));
    }
}

void Timeline::repaintBetween(int x, int otherX)
{
    viewport()->update(std::min(x, otherX) - playheadReach, 0, std::abs(x - otherX) + 2 * playheadReach, height());
}

void Timeline::hover(std::optional<TimelineSpot> spot)
{
    if (!assignIfChanged(m_hovered, spot))
        return;
    const bool adds = spot && spot->inGutter && partKindOf(spot->lane);
    viewport()->setCursor(spot && spot->onEdge ? Qt::SplitHCursor : adds ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

bool Timeline::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipFor(m_session, m_layout.spotAt(help->pos())), viewport());
    return true;
}

void Timeline::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    const TimelineMarks marks{
        m_playback.playhead(), m_fightPlayhead, m_hovered, m_dropGap ? m_dropGap : m_drag.targetGap(),
        m_drag.targetSpot(),   m_reach};
    TimelinePainter(painter, m_session, m_layout, marks).paint(event->rect());
}

void Timeline::resizeEvent(QResizeEvent*)
{
    // The scroll bar coming or going changes only the height, and must not change the scale.
    const bool widens = m_layout.viewSize().width() != viewport()->width();
    scrollContentsBy(0, 0);
    layOut(m_fitted && widens ? m_layout.fittingScale() : m_layout.pixelsPerTick());
}

void Timeline::scrollContentsBy(int, int)
{
    m_layout.setView(viewport()->size(), horizontalScrollBar()->value());
    viewport()->update();
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
    else if (!m_drag.isActive())
        zoomBy(double(turn.y()) / int(QWheelEvent::DefaultDeltasPerStep), event->position().toPoint().x());
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int last = m_session.stepCount() - 1;
    const int shown = m_playback.playhead().step;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto goTo = [&](int step) {
        if (last >= 0 && extends)
            m_drag.extendTo(std::clamp(step, 0, last));
        else if (last >= 0)
            m_playback.stepBy(step - shown);
    };
    switch (event->key()) {
    case Qt::Key_Left: goTo(shown - 1); break;
    case Qt::Key_Right: goTo(shown + 1); break;
    case Qt::Key_Home: goTo(0); break;
    case Qt::Key_End: goTo(last); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Minus: zoomBy(-1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit editRequested(); break;
    default: event->ignore();
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const TimelineSpot spot = m_layout.spotAt(point);
    if (event->button() == Qt::MiddleButton) {
        m_panX = point.x() + horizontalScrollBar()->value();
    } else if (event->button() == Qt::RightButton) {
        m_drag.selectForMenu(spot);
    } else if (event->button() == Qt::LeftButton) {
        if (const std::optional<PartKind> kind = partKindOf(spot.lane); kind && spot.inGutter)
            emit addRequested(*kind, event->globalPosition().toPoint());
        else if (!spot.inGutter)
            m_drag.press(point, event->modifiers());
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    QScrollBar& bar = *horizontalScrollBar();
    if (m_panX) {
        bar.setValue(*m_panX - point.x());
    } else if (m_drag.isActive()) {
        const int beyond = point.x() - std::clamp(point.x(), TimelineLayout::gutter,
                                                  std::max(viewport()->width(), TimelineLayout::gutter));
        bar.setValue(bar.value() + beyond / 2);
        m_drag.move(point, event->modifiers());
        viewport()->update();
    } else {
        hover(m_layout.spotAt(point));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    m_panX.reset();
    if (event->button() == Qt::LeftButton) {
        m_drag.release(event->modifiers());
        layOut(m_layout.pixelsPerTick());
        keepFitted(false);
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const TimelineSpot spot = m_layout.spotAt(event->position().toPoint());
    const std::optional<PartKind> kind = partKindOf(spot.lane);
    if (event->button() != Qt::LeftButton || spot.step < 0 || spot.lane == Lane::Ruler || spot.onEdge ||
        event->modifiers())
        mousePressEvent(event);
    else if (kind && !spot.part)
        emit addRequested(*kind, event->globalPosition().toPoint());
    else
        emit editRequested();
}

void Timeline::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(m_session.clip() && !framesIn(*event->mimeData(), *m_session.sprite()).empty());
}

void Timeline::dragMoveEvent(QDragMoveEvent* event)
{
    m_dropGap = m_layout.gapAt(event->position().toPoint().x());
    viewport()->update();
}

void Timeline::dragLeaveEvent(QDragLeaveEvent*)
{
    m_dropGap.reset();
    viewport()->update();
}

void Timeline::dropEvent(QDropEvent* event)
{
    dragLeaveEvent(nullptr);
    if (!m_session.clip())
        return;
    const int gap = m_layout.gapAt(event->position().toPoint().x());
    const std::vector<Step> steps =
        stepsShowing(*m_session.sprite()->atlas, framesIn(*event->mimeData(), *m_session.sprite()));
    m_session.rearrange(tr("Add Frames"), [&](Clip& clip) { return insertSteps(clip, gap, steps); });
    event->acceptProposedAction();
}

} // namespace sprout
