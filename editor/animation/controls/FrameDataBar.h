#pragma once

#include "editor/animation/model/ClipSession.h"

#include <QWidget>

namespace sprout {

/// Reads out the clip's length, and for an attack its start-up, active and recovery ticks.
class FrameDataBar : public QWidget {
    Q_OBJECT

public:
    explicit FrameDataBar(ClipSession& session);

    /// All that it shows, which is also its accessible description.
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Reading {
        QString name;
        QString value;
        QColor swatch; ///< Invalid for none.
    };

    void refresh();

    ClipSession& m_session;
    std::vector<Reading> m_readings;
};

} // namespace sprout
