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

/// The leftmost and the rightmost point of a triangle at height `y`. The first is greater if it is not that high.
std::pair<double, double> spanAt(const Triangle& triangle, double y)
{
    double left = std::numeric_limits<double>::infinity();
    double right = -left;
    for (std::size_t from = 0; from < triangle.size(); from += 2) {
        const std::size_t to = (from + 2) % triangle.size();
        const double above = y - triangle[from + 1];
        const double below = triangle[to + 1] - y;
        if (above * below >= 0 && above + below != 0) {
            const double x = (triangle[from] * below + triangle[to] * above) / (above + below);
            left = std::min(left, x);
            right = std::max(right, x);
        }
    }
    return {left, right};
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

void clearAreas(QImage& image, std::span<const QRect> areas)
{
    for (const QRect& area : areas) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(writableRow(image, y) + area.x(), area.width(), 0);
    }
}

QImage unpremultiplied(QImage image)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(writableRow(image, y), std::size_t(image.width()))) {
            const int alpha = qAlpha(pixel);
            const auto straight = [alpha](int value) { return std::min((value * 255 + alpha / 2) / alpha, 255); };
            if (alpha > 0 && alpha < 255)
                pixel = qRgba(straight(qRed(pixel)), straight(qGreen(pixel)), straight(qBlue(pixel)), alpha);
        }
    }
    return image;
}

QImage copyTriangles(const QImage& image, const QRect& area, std::span<const Triangle> triangles)
{
    QImage copy = clearImage(area.size());
    const QRect inside = area & image.rect();
    for (const Triangle& triangle : triangles) {
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            const auto [left, right] = spanAt(triangle, y + 0.5);
            const double first = std::max<double>(std::ceil(left - 0.5), inside.left());
            const double last = std::min<double>(std::floor(right - 0.5), inside.right());
            if (first <= last)
                std::copy(pixelRow(image, y) + int(first), pixelRow(image, y) + int(last) + 1,
                          writableRow(copy, y - area.y()) + int(first) - area.x());
        }
    }
    return copy;
}

} // namespace sprout
