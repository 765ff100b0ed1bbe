#include "gamecore/render/paint/Presenter.h"

#include "gamecore/render/paint/Bands.h"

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
    const int pixel = isOnArtGrid ? artPixel : 1;
    const QSize source = frame.size() / pixel;
    if (target.size() == frame.size() || (target.width() < source.width() && target.width() * 2 >= frame.width())) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, frame);
        return;
    }
    if (target.width() < source.width()) {
        // QPainter's smoothing reads only four pixels, which is too few below half size.
        painter.drawImage(target.topLeft(),
                          frame.scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return;
    }

    // Each row of pixels is stretched once, and then copied as often as it is needed.
    const QImage rows(frame.constBits(), frame.width(), source.height(), frame.bytesPerLine() * pixel, frame.format());
    stretchRows(rows, source.width() * ((target.width() + source.width() - 1) / source.width()), target.width());
    for (int y = 0; y < target.height(); ++y) {
        const auto drawRow = [&](int row) {
            painter.drawImage(target.topLeft() + QPoint(0, y), m_stretched, {0, row, target.width(), 1});
        };
        const int row = y * source.height() / target.height();
        drawRow(row);
        if (const int overhang = (y + 1) * source.height() - (row + 1) * target.height(); overhang > 0) {
            painter.setOpacity(double(overhang) / source.height());
            drawRow(row + 1);
            painter.setOpacity(1);
        }
    }
}

void Presenter::stretchRows(const QImage& rows, int wholeWidth, int width)
{
    const auto stretch = [](QImage& to, int toWidth, const QImage& from, bool isSmooth) {
        if (to.size() != QSize(toWidth, from.height()))
            to = QImage(toWidth, from.height(), from.format());
        paintInBands(to, paintThreads(), [&](QPainter& painter, const QRect& band) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
            painter.drawImage(band, from, {0, band.y(), from.width(), band.height()});
        });
    };
    // Up by a whole number, then smoothly down: only the edges of pixels are blended.
    const bool isEnlarged = wholeWidth != width && wholeWidth != rows.width();
    if (isEnlarged)
        stretch(m_enlarged, wholeWidth, rows, false);
    stretch(m_stretched, width, isEnlarged ? m_enlarged : rows, wholeWidth != width);
}

} // namespace sprout
