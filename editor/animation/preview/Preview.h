#pragma once

#include "editor/animation/model/Playback.h"
#include "editor/animation/preview/Handles.h"
#include "editor/canvas/Canvas.h"

namespace sprout {

struct PreviewOptions {
    bool mirrored = false;
    bool onionSkin = false;
    bool groundLine = true;
    bool boxes = true; ///< And the pivot, and the places of events.
};

/// Shows the step under the playhead, standing on its pivot. Its boxes, pivot and event places can be dragged or nudged
/// with the arrow keys, which moves them on every selected step.
class Preview : public Canvas {
    Q_OBJECT

public:
    Preview(ClipSession& session, Playback& playback, QWidget* parent = nullptr);

    void setOption(bool PreviewOptions::* option, bool on);
    /// Makes the next drag draw a box of this kind; with none, drags select and move.
    void setDrawing(std::optional<PartKind> kind);

    QSize sizeHint() const override { return {300, 200}; }

signals:
    void boxDrawn();

protected:
    QRectF sceneBounds() const override;
    void paintScene(QPainter& painter) override;
    bool pointerPressed(const QMouseEvent& event) override;
    void pointerDragged(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void pointerHovered(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Handle handle;
        QPointF from;
        std::vector<Step> before; ///< The selected steps as they were.
        int gesture = 0;
        QPoint moved; ///< In whole pixels of art.
    };

    Facing facing() const { return m_options.mirrored ? Facing::Left : Facing::Right; }
    StepPlacement placementOf(const Step& step) const { return {*m_session.sprite(), step, facing()}; }
    const Step* shownStep() const;
    std::optional<Handle> handleUnder(QPointF view) const;
    void followClip(bool isAnotherClip);
    void move(const Drag& drag);
    void paintOnionSkin(QPainter& painter, int index) const;

    ClipSession& m_session;
    Playback& m_playback;
    PreviewOptions m_options;
    std::optional<PartKind> m_drawing;
    std::optional<QRectF> m_drawn; ///< From where the drag began, so not normalised.
    std::optional<Drag> m_drag;
    bool m_editing = false;
    int m_nudgeGesture = Document::noGesture;
    int m_paintedStep = -1;
    Id m_fittedSprite;
};

} // namespace sprout
