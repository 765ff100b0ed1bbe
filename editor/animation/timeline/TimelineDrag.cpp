#include "editor/animation/timeline/TimelineDrag.h"

#include "gamecore/base/Tr.h"

#include <QScopedValueRollback>

namespace sprout {

constexpr int dragThreshold = 6;

TimelineDrag::TimelineDrag(ClipSession& session, Playback& playback, const TimelineLayout& layout)
    : m_session(session), m_playback(playback), m_layout(layout)
{}

void TimelineDrag::press(QPoint point, Qt::KeyboardModifiers modifiers)
{
    m_state = {.spot = m_layout.spotAt(point), .fromX = point.x() - m_layout.edgeX(0)};
    const TimelineSpot& spot = m_state.spot;
    if (spot.lane == Lane::Ruler) {
        m_state.mode = Mode::Scrub;
        move(point, modifiers);
    } else if (spot.onEdge) {
        pressEdge();
    } else if (spot.part && !modifiers.testFlag(Qt::ShiftModifier)) {
        m_state.mode = Mode::MovePart;
        m_playback.stop();
        m_session.selectPartOf(spot.step, *spot.part);
    } else if (spot.step >= 0) {
        pressStep(modifiers);
    }
}

void TimelineDrag::pressEdge()
{
    m_state.mode = Mode::Retime;
    m_state.gesture = m_session.bench().document.newGesture();
    m_state.retimed = m_session.isSelected(m_state.spot.step) ? m_session.selected() : StepIndices{m_state.spot.step};
    for (const int index : m_state.retimed)
        m_state.durations.push_back(m_session.clip()->steps[index].duration);
}

void TimelineDrag::pressStep(Qt::KeyboardModifiers modifiers)
{
    const int step = m_state.spot.step;
    m_playback.stop();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        extendTo(step);
    } else if (m_state.spot.lane == Lane::Frames && m_session.isSelected(step)) {
        // Whether this narrows the selection or drags all of it is not known until the release.
        m_session.selectSteps(m_session.selected(), step);
        m_state.mode = Mode::MoveSteps;
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        toggle(step);
    } else {
        m_session.selectStep(step);
        m_state.mode = m_state.spot.lane == Lane::Frames ? Mode::MoveSteps : Mode::SelectRange;
    }
}

void TimelineDrag::move(QPoint point, Qt::KeyboardModifiers modifiers)
{
    const int distance = point.x() - m_layout.edgeX(0) - m_state.fromX;
    const Playhead under = m_layout.playheadAt(point.x());
    const bool hasLeft = m_state.target || std::abs(distance) >= dragThreshold;
    switch (m_state.mode) {
    case Mode::None: break;
    case Mode::Scrub: m_playback.scrubTo(under); break;
    case Mode::Retime: retime(distance, !modifiers.testFlag(Qt::ShiftModifier)); break;
    case Mode::SelectRange: m_session.selectSteps(stepRange(m_state.spot.step, under.step), under.step); break;
    case Mode::MoveSteps:
    case Mode::MovePart:
        if (hasLeft)
            m_state.target = m_state.mode == Mode::MoveSteps ? m_layout.gapAt(point.x()) : under.step;
        break;
    }
}

void TimelineDrag::release(Qt::KeyboardModifiers modifiers)
{
    const State ended = std::exchange(m_state, {});
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    if (ended.mode == Mode::MovePart && ended.target && ended.target != ended.spot.step)
        dropPart(ended.spot, *ended.target, control);
    else if (ended.mode == Mode::MoveSteps && ended.target)
        dropSteps(*ended.target, control);
    else if (ended.mode == Mode::MoveSteps && control)
        toggle(ended.spot.step);
    else if (ended.mode == Mode::MoveSteps)
        m_session.selectStep(ended.spot.step);
}

void TimelineDrag::clipChanged()
{
    if (!m_editing)
        cancel();
}

void TimelineDrag::extendTo(int step)
{
    const StepIndices& selected = m_session.selected();
    m_playback.stop();
    m_session.selectSteps(stepRange(m_session.current() == selected.front() ? selected.back() : selected.front(), step),
                          step, m_session.part());
}

void TimelineDrag::selectForMenu(const TimelineSpot& spot)
{
    cancel();
    if (spot.step < 0)
        return;
    m_playback.stop();
    if (spot.part)
        m_session.selectPartOf(spot.step, *spot.part);
    else
        m_session.selectSteps(m_session.isSelected(spot.step) ? m_session.selected() : StepIndices{spot.step},
                              spot.step);
}

std::optional<int> TimelineDrag::targetGap() const
{
    return m_state.mode == Mode::MoveSteps ? m_state.target : std::nullopt;
}

std::optional<TimelineSpot> TimelineDrag::targetSpot() const
{
    if (m_state.mode != Mode::MovePart || !m_state.target)
        return std::nullopt;
    return TimelineSpot{.lane = m_state.spot.lane, .step = *m_state.target};
}

void TimelineDrag::toggle(int step)
{
    StepIndices selected = m_session.selected();
    if (std::erase(selected, step) == 0) {
        selected.insert(std::ranges::lower_bound(selected, step), step);
        m_session.selectSteps(selected, step);
    } else if (!selected.empty()) {
        m_session.selectSteps(selected, selected.back());
    }
}

void TimelineDrag::retime(int distance, bool snaps)
{
    // Each retimed step up to the edge takes an equal share of the distance, so the edge stays under the pointer.
    const auto sharers = std::ranges::upper_bound(m_state.retimed, m_state.spot.step) - m_state.retimed.begin();
    const Duration change = fromTicks(distance / m_layout.pixelsPerTick() / double(sharers));
    const auto retimed = [&](Duration before) -> Duration {
        if (distance == 0)
            return before;
        return snaps ? snapped(before + change, m_session.unit())
                     : std::chrono::round<std::chrono::milliseconds>(before + change);
    };
    const QScopedValueRollback editing(m_editing, true);
    m_session.editClip(
        tr("Retime Frames"),
        [&](Clip& clip) {
            for (std::size_t i = 0; i < m_state.retimed.size(); ++i)
                setDuration(clip.steps[m_state.retimed[i]], retimed(m_state.durations[i]));
        },
        m_state.gesture);
}

void TimelineDrag::dropSteps(int gap, bool copies)
{
    const StepIndices moved = m_session.selected();
    m_session.rearrange(copies ? tr("Copy Frames") : tr("Move Frames"), [&](Clip& clip) {
        return copies ? insertSteps(clip, gap, stepsAt(clip, moved)) : moveSteps(clip, moved, gap);
    });
}

void TimelineDrag::dropPart(const TimelineSpot& from, int to, bool copies)
{
    Part placed;
    m_session.editClip((copies ? tr("Copy %1") : tr("Move %1")).arg(partName(from.part->kind)), [&](Clip& clip) {
        placed = addPart(clip.steps[to], partValue(clip.steps[from.step], *from.part));
        if (!copies)
            removePart(clip.steps[from.step], *from.part);
    });
    m_session.selectSteps({to}, to, placed);
}

} // namespace sprout
