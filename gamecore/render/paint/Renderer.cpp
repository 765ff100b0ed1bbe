#include "gamecore/render/paint/Renderer.h"

namespace sprout {

static_assert(bandHeight <= Occlusion::tallestBand);

const QImage& Renderer::paint(const DrawList& list)
{
    m_world.prepare(list.world);
    m_hud.prepare(list.hud);
    const QPoint margin(rollMargin, rollMargin);
    if (list.roll != 0) {
        paintInBands(m_unrolled, m_threads, [&](QPainter& painter, const QRect& band) {
            painter.translate(margin);
            m_world.paint(painter, band.translated(-margin), true);
        });
    }
    paintInBands(m_frame, m_threads, [&](QPainter& painter, const QRect& band) {
        if (list.roll == 0) {
            m_world.paint(painter, band, true);
        } else {
            const QPointF middle = QRectF(stageRect).center();
            painter.save();
            painter.translate(middle);
            painter.rotate(list.roll);
            painter.drawImage(-middle - margin, m_unrolled);
            painter.restore();
        }
        m_hud.paint(painter, band, false);
    });
    return m_frame;
}

void Renderer::paintOnto(QPainter& painter, const DrawList& list, const QRegion& part)
{
    m_world.prepare(list.world);
    m_hud.prepare(list.hud);
    for (const QRect& rect : part& stageRect) {
        for (int top = rect.top(); top <= rect.bottom(); top += bandHeight) {
            const QRect band = QRect(0, top, stageRect.width(), bandHeight) & rect;
            painter.setClipRect(band);
            m_world.paint(painter, band, true);
            m_hud.paint(painter, band, false);
        }
    }
}

} // namespace sprout
