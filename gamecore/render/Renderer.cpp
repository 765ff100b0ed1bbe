#include "gamecore/render/Renderer.h"

namespace sprout {
namespace {

void paintLayer(QPainter& painter, const DrawLayer& layer, const QRect& area, bool clears)
{
    const auto hidesAll = [&](const DrawLayer::Item& item) {
        return item.rect.contains(area) && qAlpha(item.colour) == 255 && !item.image.hasAlphaChannel();
    };
    if (clears && (layer.items().empty() || !hidesAll(layer.items().front())))
        painter.fillRect(area, Qt::black);
    for (const DrawLayer::Item& item : layer.items()) {
        if (!item.rect.intersects(area))
            continue;
        if (item.image.isNull()) {
            painter.fillRect(item.rect, QColor::fromRgba(item.colour));
        } else if (qAlpha(item.colour) == 255) {
            painter.drawImage(item.rect.topLeft(), item.image);
        } else {
            painter.setOpacity(qAlpha(item.colour) / 255.0);
            painter.drawImage(item.rect.topLeft(), item.image);
            painter.setOpacity(1);
        }
    }
}

} // namespace

const QImage& Renderer::paint(const DrawList& list)
{
    if (m_frame.isNull())
        m_frame = QImage(stageRect.size(), QImage::Format_RGB32);
    const QPoint margin(rollMargin, rollMargin);
    if (list.roll != 0) {
        if (m_unrolled.isNull())
            m_unrolled = QImage(stageRect.size() + 2 * QSize(rollMargin, rollMargin), QImage::Format_RGB32);
        paintInBands(m_unrolled, m_threads, [&](QPainter& painter, const QRect& band) {
            painter.translate(margin);
            paintLayer(painter, list.world, band.translated(-margin), true);
        });
    }
    paintInBands(m_frame, m_threads, [&](QPainter& painter, const QRect& band) {
        if (list.roll == 0) {
            paintLayer(painter, list.world, band, true);
        } else {
            const QPointF middle = QRectF(stageRect).center();
            painter.save();
            painter.translate(middle);
            painter.rotate(list.roll);
            painter.drawImage(-middle - margin, m_unrolled);
            painter.restore();
        }
        paintLayer(painter, list.hud, band, false);
    });
    return m_frame;
}

} // namespace sprout
