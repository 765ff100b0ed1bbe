#pragma once

#include "editor/canvas/Canvas.h"
#include "gamecore/formats/Pack.h"

namespace sprout {

/// The sheets of an export, side by side.
class PackedView : public Canvas {
public:
    void setPacking(const Packing& packing);

protected:
    QRectF sceneBounds() const override { return m_bounds; }
    void paintScene(QPainter& painter) override;

private:
    struct Page {
        QImage image;
        QRect place;
    };

    std::vector<Page> m_pages;
    QRect m_bounds;
};

} // namespace sprout
