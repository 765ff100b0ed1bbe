#pragma once

#include "editor/atlas/AtlasSession.h"
#include "editor/canvas/Canvas.h"

namespace sprout {

/// The sprite's sheets, with its frames outlined. A click or a rubber band selects frames.
class SheetView : public Canvas {
    Q_OBJECT

public:
    explicit SheetView(AtlasSession& session, QWidget* parent = nullptr);

    /// The zoom menu, with the outlines and backdrops.
    QMenu* makeViewMenu();
    /// The pixel of the scene that the pointer is over, while it is in the view.
    std::optional<QPoint> pointedAt() const { return m_pointedAt; }

    QSize sizeHint() const override { return {280, 240}; }

signals:
    void pointerMoved();

protected:
    QRectF sceneBounds() const override { return m_session.sheet().bounds(); }
    void paintScene(QPainter& painter) override;
    bool pointerPressed(const QMouseEvent& event) override;
    void pointerDragged(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void pointerHovered(const QMouseEvent& event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Band {
        QPoint from; ///< In the scene.
        std::optional<QPoint> to;
        std::vector<int> kept; ///< What stays selected wherever the band goes.
    };

    void followStep();
    QPoint pixelUnder(QPointF view) const;
    void pointAt(std::optional<QPoint> pixel);
    void paintPages(QPainter& painter, const std::vector<int>& seen) const;
    void paintLoose(QPainter& painter, const std::vector<int>& seen);
    void paintOutlines(QPainter& painter, const std::vector<int>& seen) const;
    void tintSelected(QPainter& painter, const std::vector<int>& seen, QColor tint) const;
    void paintInnards(QPainter& painter, int frame) const;

    AtlasSession& m_session;
    bool m_showsRegions = true;
    bool m_showsTrim = true;
    bool m_showsPivots = true;
    QImage m_overview; ///< All the loose frames, small; made when first needed.
    QRect m_stepRect;
    std::optional<Band> m_band;
    std::optional<QPoint> m_pointedAt;
    std::optional<int> m_hovered;
};

} // namespace sprout
