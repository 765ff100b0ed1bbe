#include "gamecore/formats/image/Pixels.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

#include <numeric>

namespace sprout {

bool hasVisiblePixel(const QImage& image, const QRect& area)
{
    QRgb seen = 0;
    for (int y = area.top(); y <= area.bottom() && qAlpha(seen) == 0; ++y) {
        const QRgb* row = pixelRow(image, y) + area.x();
        seen = std::accumulate(row, row + area.width(), seen, std::bit_or());
    }
    return qAlpha(seen) != 0;
}

QRect overlapOf(const QImage& target, const QImage& source, QPoint at)
{
    return source.isNull() ? QRect() : QRect(at, source.size()) & target.rect();
}

QString sizeText(QSize size)
{
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

void checkImageSize(QSize size)
{
    if (size.width() > limits::imageSide || size.height() > limits::imageSide)
        fail(tr("a picture of %1 is past the limit of %2 px on a side").arg(sizeText(size)).arg(limits::imageSide));
}

void checkFrameCount(std::int64_t count)
{
    if (count > limits::frames)
        fail(tr("has more than the limit of %1 frames").arg(limits::frames));
}

void checkPixelCount(std::int64_t count)
{
    if (count > limits::decodedBytes / std::int64_t(sizeof(QRgb)))
        fail(tr("needs more than the limit of %1 GiB of decoded pixels").arg(limits::decodedBytes >> 30));
}

QImage newImage(QSize size)
{
    checkImageSize(size);
    QImage image(size, QImage::Format_ARGB32);
    if (image.isNull() && !size.isEmpty())
        fail(tr("there is not enough memory for a picture of %1").arg(sizeText(size)));
    return image;
}

QImage clearImage(QSize size)
{
    QImage image = newImage(size);
    image.fill(0);
    return image;
}

void paste(QImage& target, const QImage& source, QPoint at)
{
    const QRect area = overlapOf(target, source, at);
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::copy_n(pixelRow(source, y - at.y()) + area.x() - at.x(), area.width(), writableRow(target, y) + area.x());
}

} // namespace sprout
