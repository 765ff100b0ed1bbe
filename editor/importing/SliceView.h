#pragma once

#include "editor/canvas/Canvas.h"
#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/sprite/Atlas.h"

namespace sprout {

/// A plain sheet with its cells outlined, the pixels that no cell takes marked, and the names of its clips.
class SliceView : public Canvas {
    Q_OBJECT

public:
    void setSlices(const QImage& sheet, const Slices& slices);
    /// Their frames index the cells. The `current` one is lit.
    void setClips(std::vector<Tag> clips, Qt::Orientation lines, int current);
    /// While picking, a click is reported instead of panning.
    void setPicking(bool isPicking);

signals:
    void pixelClicked(QPoint pixel);

protected:
    QRectF sceneBounds() const override { return m_sheet.rect(); }
    void paintScene(QPainter& painter) override;
    bool pointerPressed(const QMouseEvent& event) override;

private:
    void paintNames(QPainter& painter) const;

    QImage m_sheet;
    Slices m_slices;
    std::vector<Tag> m_clips;
    Qt::Orientation m_lines = Qt::Horizontal;
    int m_current = -1;
    bool m_isPicking = false;
};

} // namespace sprout
