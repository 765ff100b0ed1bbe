#include "gamecore/render/Presenter.h"

#include <QPainter>

namespace sprout {

QRect fitStage(QSize device, bool wholePixels)
{
    const QSize art = stageRect.size() / artPixel;
    const int whole = std::min(device.width() / art.width(), device.height() / art.height());
    const QSize size = wholePixels && whole > 0 ? art * whole : art.scaled(device, Qt::KeepAspectRatio);
    return {QPoint(device.width() - size.width(), device.height() - size.height()) / 2, size};
}

void Presenter::present(QPainter& painter, const QImage& frame, const QRect& target, bool isOnArtGrid)
{
    const QSize source = frame.size() / (isOnArtGrid ? artPixel : 1);
    const int factor = (target.width() + source.width() - 1) / source.width();
    const bool isExact = source * factor == target.size();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isExact);
    if (isExact || (target.width() < frame.width() && target.width() * 2 >= frame.width())) {
        painter.drawImage(target, frame);
    } else if (target.width() < frame.width()) {
        // QPainter's smoothing reads only four pixels, which is too few below half size.
        painter.drawImage(target.topLeft(),
                          frame.scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        // Up by a whole number, then smoothly down: only the edges of pixels are blended.
        if (m_enlarged.size() != source * factor)
            m_enlarged = QImage(source * factor, frame.format());
        QPainter(&m_enlarged).drawImage(m_enlarged.rect(), frame);
        painter.drawImage(target, m_enlarged);
    }
}

} // namespace sprout
