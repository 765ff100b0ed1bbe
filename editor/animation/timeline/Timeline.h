#pragma once

#include "editor/animation/timeline/TimelineDrag.h"
#include "editor/animation/timeline/TimelinePainter.h"

#include <QAbstractScrollArea>

namespace sprout {

/// The clip's steps from left to right, each as wide as it lasts, over lanes for their boxes, events and flags.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(ClipSession& session, Playback& playback, QWidget* parent = nullptr);

    /// In the coordinates of viewport().
    const TimelineLayout& cells() const { return m_layout; }
    /// Makes the clip fill the view, now and for each clip after it, until the user zooms.
    void fit();
    /// Keeps still what is at `anchorX` (default: the playhead).
    void zoomBy(double steps, std::optional<int> anchorX = {});

    QSize sizeHint() const override { return {700, 190}; }
    QSize minimumSizeHint() const override { return {200, 120}; }

signals:
    /// The user asks for a box or an event on the selected steps.
    void addRequested(sprout::PartKind kind, QPoint globalPosition);
    /// The user asks to type values for what is selected.
    void editRequested();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int, int) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut(double pixelsPerTick);
    void keepFitted(bool exactly);
    void followPlayhead();
    void followFight();
    void repaintBetween(int x, int otherX);
    void hover(std::optional<TimelineSpot> spot);

    ClipSession& m_session;
    Playback& m_playback;
    TimelineLayout m_layout;
    TimelineDrag m_drag;
    ClipReach m_reach;
    std::optional<TimelineSpot> m_hovered;
    std::optional<int> m_panX;
    std::optional<int> m_dropGap;
    Playhead m_playhead;
    Playhead m_fightPlayhead;
    bool m_fitted = true;
};

} // namespace sprout
