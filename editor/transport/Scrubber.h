#pragma once

#include "gamecore/replay/Session.h"

#include <QWidget>

namespace sprout {

/// Gives the session of the fight on screen, or null.
using SessionFinder = std::function<Session*()>;

/// The fight's past, or the take, as a strip to drag along, marked with its hits and shakes.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(SessionFinder session);

    /// The start of a take whose end has not been marked yet.
    std::optional<int> markIn;
    double xOf(int position) const;

    QSize sizeHint() const override { return {400, 18}; }
    QSize minimumSizeHint() const override { return {90, 18}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double pixelsPerTick() const;

    SessionFinder m_session;
    int m_wheel = 0; ///< The part of a notch that a touchpad has turned so far.
};

} // namespace sprout
