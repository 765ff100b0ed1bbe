#include "gamecore/formats/image/Pixels.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

#include <numeric>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace sprout {
namespace {

/// A large picture gets memory fresh from the system, which otherwise hands it over 4 KiB at a time, as each is first
/// written. That takes a third of the time of reading a large sheet.
void preferHugePages([[maybe_unused]] QImage& image)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    void* start = image.bits();
    if (auto size = std::size_t(image.sizeInBytes()); std::align(hugePage, hugePage, start, size))
        madvise(start, size / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace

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

QImage newImage(QSize size)
{
    checkImageSize(size);
    QImage image(size, QImage::Format_ARGB32);
    if (image.isNull() && !size.isEmpty())
        fail(tr("there is not enough memory for a picture of %1").arg(sizeText(size)));
    preferHugePages(image);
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
