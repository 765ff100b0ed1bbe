#pragma once

#include "gamecore/render/paint/Bands.h"
#include "gamecore/render/paint/LayerPainter.h"

namespace sprout {

/// Paints draw lists at the size of the stage. It keeps its buffers from one frame to the next.
class Renderer {
public:
    explicit Renderer(int threads = paintThreads()) : m_threads(threads) {}

    /// The result is valid until the next call.
    const QImage& paint(const DrawList& list);
    /// Paints `part` of a list that has no roll straight onto `painter`'s device, which spares copying the frame there.
    void paintOnto(QPainter& painter, const DrawList& list, const QRegion& part = stageRect);

private:
    int m_threads;
    LayerPainter m_world;
    LayerPainter m_hud;
    QImage m_frame{stageRect.size(), QImage::Format_RGB32};
    QImage m_unrolled{stageRect.size() + 2 * QSize(rollMargin, rollMargin), QImage::Format_RGB32};
};

} // namespace sprout
