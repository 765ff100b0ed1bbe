#pragma once

#include "editor/animation/timeline/TimelineLayout.h"
#include "editor/theme/Icons.h"

namespace sprout {

/// How much room a clip's pictures take, in pixels of art. Thumbnails share one scale and line up by it.
struct ClipReach {
    QRectF bounds; ///< Around all of them, from the pivot.
    double meanWidth = 0;
};

ClipReach reachOf(const Sprite& sprite, const Clip& clip);

/// What the timeline shows on top of the clip.
struct TimelineMarks {
    Playhead playhead;
    Playhead fightPlayhead;
    std::optional<TimelineSpot> hovered;
    std::optional<int> targetGap;
    std::optional<TimelineSpot> targetSpot;
    ClipReach reach;
};

/// Paints the part of the timeline that is in view. It lasts for one paint.
class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const ClipSession& session, const TimelineLayout& layout,
                    const TimelineMarks& marks);

    void paint(const QRect& area) const;

private:
    void paintLanes() const;
    void paintGutter() const;
    void paintRuler(int firstStep) const;
    void paintLoop() const;
    void paintCell(int index) const;
    void paintThumbnail(const Step& step, const QRect& room) const;
    void paintParts(int index) const;
    void paintFlags() const;
    void paintChip(const QRect& chip, QColor colour, std::optional<Icon> picture, const QString& text,
                   bool isSelected) const;
    void paintTargets() const;
    void paintPlayhead(Playhead playhead, QColor colour) const;

    QPainter& m_painter;
    const ClipSession& m_session;
    const TimelineLayout& m_layout;
    const TimelineMarks& m_marks;
};

} // namespace sprout
