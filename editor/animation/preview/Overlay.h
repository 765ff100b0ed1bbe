#pragma once

#include "editor/animation/model/ClipSession.h"
#include "editor/animation/preview/StepPlacement.h"
#include "editor/canvas/Canvas.h"

namespace sprout {

/// Paints what the preview shows besides the art, for one step. It lasts for one paint.
class PreviewOverlay {
public:
    /// `shift` moves everything across the scene.
    PreviewOverlay(QPainter& painter, const Canvas& canvas, const ClipSession& session, const Step& step,
                   const StepPlacement& placement, QPointF shift);

    void paintGround() const;
    /// Boxes, points, the places of events, the pivot, and what the step can lead to.
    void paintParts(std::optional<Part> selected) const;

private:
    QPointF toView(QPointF scene) const { return m_canvas.toView(scene + m_shift); }
    QRectF toView(const QRectF& scene) const { return m_canvas.toView(scene.translated(m_shift)); }

    void paintBody() const;
    void paintBox(Part part, bool isSelected) const;
    void paintLaunch(const HitBox& hit) const;
    void paintEvent(const Event& event, bool isSelected) const;
    void paintPoints(std::optional<Part> selected) const;
    void paintPivot() const;
    /// The hold and the branches, in words.
    void paintNotes() const;
    void paintLabel(QPointF place, const QString& text, QColor colour) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    const ClipSession& m_session;
    const Step& m_step;
    const StepPlacement& m_placement;
    QPointF m_shift;
};

} // namespace sprout
