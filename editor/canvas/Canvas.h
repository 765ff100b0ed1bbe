#pragma once

#include <QWidget>
#include <optional>

class QMenu;

namespace sprout {

/// A view of a scene measured in pixels of art. The wheel zooms at the cursor; the middle button pans, and so does the
/// left with Space or Alt held. Until the user does either, the scene stays fitted to the view.
///
/// A subclass gives sceneBounds() and paintScene(), and overrides the pointer functions to use the left button.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Device pixels for each pixel of art. From 1 up it is whole, so that pixels are even.
    double zoom() const { return m_zoom; }
    /// Widget pixels for each pixel of art.
    double viewScale() const { return m_zoom / devicePixelRatioF(); }
    QPointF toScene(QPointF view) const { return (view - m_origin) / viewScale(); }
    QPointF toView(QPointF scene) const { return m_origin + scene * viewScale(); }
    QRectF toView(const QRectF& scene) const { return {toView(scene.topLeft()), scene.size() * viewScale()}; }
    QRectF visibleScene() const { return {toScene({}), QSizeF(size()) / viewScale()}; }

    void fit();
    bool isFitted() const { return m_fitted; }
    /// Zooms in by `steps`, or out if negative, keeping still what is under `anchor` (default: the middle).
    void zoomBy(int steps, std::optional<QPointF> anchor = {});
    /// Pans, if that is needed to see `scene`.
    void reveal(const QRectF& scene);

    /// A menu of this widget's that zooms, and switches the pixel grid.
    QMenu* makeZoomMenu();
    void addBackdropChoices(QMenu& menu);

    void paintBackdrop(QPainter& painter, const QRectF& view) const;
    /// Draws `source` of `image` (default: all) over `scene` with hard edges, at a cost bounded by the view's size.
    void paintImage(QPainter& painter, const QRectF& scene, const QImage& image, QRect source = {}) const;
    /// Lines between the pixels of `scene`, if they are switched on and the pixels are large enough.
    void paintPixelGrid(QPainter& painter, const QRectF& scene) const;
    /// A line one pixel wide just inside `scene`.
    void paintOutline(QPainter& painter, const QRectF& scene, const QPen& pen) const;
    /// Words in the top left corner, and the zoom in the top right.
    void paintCaption(QPainter& painter, const QString& text) const;
    /// Words in the middle of the view, for when there is nothing to show.
    void paintNotice(QPainter& painter, const QString& text) const;

protected:
    /// Adds an item that switches `isOn`, a member that painting goes by.
    void addSwitch(QMenu& menu, const QString& text, bool& isOn);

    virtual QRectF sceneBounds() const = 0;
    /// The painter works in widget pixels; see toView().
    virtual void paintScene(QPainter& painter) = 0;

    /// During paintScene(), what needs painting, with a margin for marks that stick out of things.
    QRect staleScene() const { return m_staleScene; }

    /// The left button went down. Returning false leaves the drag to pan the view.
    virtual bool pointerPressed(const QMouseEvent&) { return false; }
    virtual void pointerDragged(const QMouseEvent&) {}
    virtual void pointerReleased(const QMouseEvent&) {}
    virtual void pointerHovered(const QMouseEvent&) {}

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showActualSize();
    void place(double zoom, QPointF scene, QPointF view);

    double m_zoom = 1;
    QPointF m_origin; ///< Where the scene's (0, 0) is in the widget; always on a device pixel.
    bool m_fitted = true;
    bool m_pixelGrid = true;
    QBrush m_backdrop;
    QRect m_staleScene;
    int m_wheelAngle = 0;              ///< Left over from a touchpad's small turns.
    std::optional<QPointF> m_panPoint; ///< The point of the scene that a pan holds.
    bool m_dragging = false;
    bool m_spaceHeld = false;
};

} // namespace sprout
