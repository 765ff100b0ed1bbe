#pragma once

#include "editor/animation/model/Part.h"
#include "editor/animation/model/Playback.h"

#include <QRect>

namespace sprout {

/// The rows of the timeline, from the top.
enum class Lane { Ruler, Frames, HitBoxes, HurtBoxes, Points, Events, Branches, Flags };

Lane laneOf(PartKind kind);
std::optional<PartKind> partKindOf(Lane lane);

/// The `index`th of `count` equal pieces of `whole`, from the left.
QRect sliceOf(const QRect& whole, int index, int count);

/// What is under the pointer.
struct TimelineSpot {
    Lane lane = Lane::Ruler;
    bool inGutter = false;
    int step = -1;       ///< -1 beside the steps.
    bool onEdge = false; ///< On the right edge of the step's cell.
    std::optional<Part> part;

    bool operator==(const TimelineSpot&) const = default;
};

/// Where everything in the timeline is, in the pixels of its view. A cell is as wide as its step lasts, but never too
/// narrow to click.
class TimelineLayout {
public:
    static constexpr int gutter = 72;    ///< The width of the lanes' names.
    static constexpr int endMargin = 48; ///< Room after the last cell to drag its edge into.

    /// The clip may be null, and must last until the next call.
    void setClip(const Clip* clip, double pixelsPerTick);
    void setView(QSize size, int scroll);

    QSize viewSize() const { return m_size; }
    double pixelsPerTick() const { return m_pixelsPerTick; }
    int cellsWidth() const { return m_edges.back(); }
    /// The scale at which the clip fills the view, unless that would make its cells tiny or huge.
    double fittingScale() const;

    QRect lane(Lane lane) const;
    QRect cell(int step, Lane lane) const;
    QRect chip(int step, Part part) const;
    /// The left edge of a step; the count of steps gives the end.
    int edgeX(int step) const { return gutter + m_edges[step] - m_scroll; }
    int xOf(Playhead playhead) const;
    int xOf(Duration time) const;
    /// When a step begins, taking the steps in order; the count of steps gives the end.
    Duration startOf(int step) const { return m_starts[step]; }

    /// The nearest place on a step; step -1 if there are none.
    Playhead playheadAt(int x) const;
    /// The nearest gap, as the index of the step after it.
    int gapAt(int x) const;
    TimelineSpot spotAt(QPoint point) const;

private:
    int stepCount() const { return int(m_edges.size()) - 1; }

    const Clip* m_clip = nullptr;
    std::vector<int> m_edges{0};
    std::vector<Duration> m_starts{Duration()};
    double m_pixelsPerTick = 10;
    QSize m_size;
    int m_scroll = 0;
};

} // namespace sprout
