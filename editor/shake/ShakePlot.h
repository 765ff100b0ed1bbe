#pragma once

#include "gamecore/content/Shake.h"

#include <QWidget>

namespace sprout {

/// A shake's x, y and roll over time, beside the path that the camera takes. The pointer scrubs the playhead.
class ShakePlot : public QWidget {
    Q_OBJECT

public:
    ShakePlot();

    /// `original` shows faintly behind, and sets the least scale, so that a change is seen as a change.
    void setShake(const Shake& shake, const Shake& original);
    std::optional<Duration> playhead() const { return m_playhead; }
    void setPlayhead(std::optional<Duration> time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Axis;

    QRectF lanesArea() const;
    QRectF traceArea() const;
    void drawLane(QPainter& painter, const QRectF& lane, const Axis& axis) const;
    void drawTimeScale(QPainter& painter) const;
    void drawTrace(QPainter& painter) const;

    Shake m_shake;
    Shake m_original;
    Duration m_span = 1s;
    double m_reach = 1; ///< Stage pixels from the middle of a lane, or of the trace, to its edge.
    double m_rollReach = 1;
    std::optional<Duration> m_playhead;
};

} // namespace sprout
