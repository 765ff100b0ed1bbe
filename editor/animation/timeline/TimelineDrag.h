#pragma once

#include "editor/animation/timeline/TimelineLayout.h"

namespace sprout {

/// What the left button does in the timeline, from press to release: scrub, select, retime, or move steps and parts.
class TimelineDrag {
public:
    TimelineDrag(ClipSession& session, Playback& playback, const TimelineLayout& layout);

    void press(QPoint point, Qt::KeyboardModifiers modifiers);
    void move(QPoint point, Qt::KeyboardModifiers modifiers);
    void release(Qt::KeyboardModifiers modifiers);
    void cancel() { m_state = {}; }
    /// Ends the drag, unless it made the change itself.
    void clipChanged();

    /// Selects from the far end of the selection to `step`.
    void extendTo(int step);
    /// Selects what a context menu at `spot` should act on.
    void selectForMenu(const TimelineSpot& spot);

    bool isActive() const { return m_state.mode != Mode::None; }
    /// Where dragged steps would land.
    std::optional<int> targetGap() const;
    /// Where a dragged box or event would land.
    std::optional<TimelineSpot> targetSpot() const;

private:
    enum class Mode { None, Scrub, Retime, SelectRange, MoveSteps, MovePart };

    struct State {
        Mode mode = Mode::None;
        TimelineSpot spot; ///< Where it began.
        int fromX = 0;     ///< From the first cell's left edge, so that scrolling counts as movement.
        std::optional<int> target;
        StepIndices retimed;
        std::vector<Duration> durations; ///< Of the retimed steps, as they were.
        int gesture = Document::noGesture;
    };

    void pressStep(Qt::KeyboardModifiers modifiers);
    void pressEdge();
    void toggle(int step);
    void retime(int distance, bool snaps);
    void dropSteps(int gap, bool copies);
    void dropPart(const TimelineSpot& from, int to, bool copies);

    ClipSession& m_session;
    Playback& m_playback;
    const TimelineLayout& m_layout;
    State m_state;
    bool m_editing = false;
};

} // namespace sprout
