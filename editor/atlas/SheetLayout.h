#pragma once

#include "gamecore/sprite/Atlas.h"

#include <QTransform>

namespace sprout {

/// Lays an atlas out as one scene: its pages side by side, and below them, in rows, the frames that are on no page.
class SheetLayout {
public:
    explicit SheetLayout(std::shared_ptr<const Atlas> atlas = std::make_shared<Atlas>());

    const Atlas& atlas() const { return *m_atlas; }
    QRect bounds() const { return m_bounds; }
    const std::vector<QRect>& pages() const { return m_pages; }
    /// Around the frames that are on no page.
    QRect looseArea() const { return m_looseArea; }
    /// The side of a square as large as the average frame.
    double typicalSide() const { return m_typicalSide; }

    bool isLoose(int frame) const;
    /// The frame's region, or if it is loose its whole canvas.
    QRect rectOf(int frame) const { return m_rects[frame]; }
    /// From the frame's canvas to the scene, turning it as its region is turned.
    QTransform canvasToScene(int frame) const;

    /// Of frames that share a region, the first.
    std::optional<int> frameAt(QPoint point) const;
    /// Those that touch `area`, in the atlas's order.
    std::vector<int> framesTouching(const QRect& area) const;

    struct Pixel {
        QPoint place; ///< On its page, or on its loose frame's canvas.
        QRgb colour = 0;
    };
    std::optional<Pixel> pixelAt(QPoint point) const;

    /// The decoded size of the pages and the loose frames.
    qint64 bytes() const;
    /// The share of the pages that regions cover; without pages, the share of the canvases left after trimming.
    double fill() const;

private:
    QRect visibleInRegion(int frame) const;

    std::shared_ptr<const Atlas> m_atlas;
    std::vector<QRect> m_pages;
    std::vector<QRect> m_rects;
    mutable std::vector<std::optional<QRect>> m_visible; ///< Found when first asked for.
    QRect m_looseArea;
    QRect m_bounds;
    double m_typicalSide = 1;
};

} // namespace sprout
