#include "gamecore/sprite/Frame.h"

#include "gamecore/sprite/PreparedImages.h"

#include <numeric>
#include <span>

namespace sprout {
namespace {

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), std::size_t(image.width())};
}

bool isVisible(QRgb pixel)
{
    return qAlpha(pixel) != 0;
}

/// It never stops early, so the compiler does several pixels at a time.
bool isAnyVisible(std::span<const QRgb> pixels)
{
    return isVisible(std::accumulate(pixels.begin(), pixels.end(), QRgb(), std::bit_or()));
}

/// Projects store this value, so it must never change.
std::uint64_t hashOf(const Frame& frame)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&hash](std::uint64_t value) {
        hash = (hash ^ value) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    };
    for (const int number :
         {frame.size.width(), frame.size.height(), frame.offset.x(), frame.offset.y(), frame.pixels.width()})
        add(std::uint32_t(number));
    for (int y = 0; y < frame.pixels.height(); ++y) {
        const std::span<const QRgb> row = rowOf(frame.pixels, y);
        const auto at = [&](std::size_t x) -> std::uint64_t {
            return x < row.size() && isVisible(row[x]) ? row[x] : 0;
        };
        for (std::size_t x = 0; x < row.size(); x += 2)
            add(at(x) | at(x + 1) << 32);
    }
    return hash;
}

} // namespace

Vector2 Frame::pivotOrDefault() const
{
    return pivot.value_or(Vector2{std::floor(size.width() / 2.0), double(size.height())});
}

QImage Frame::untrimmed() const
{
    if (!pixels.isNull())
        return pixels.copy(QRect(-offset, size));
    QImage blank(size, QImage::Format_ARGB32);
    blank.fill(0);
    return blank;
}

Frame makeFrame(const QString& name, const QImage& image, QPoint offset, QSize size)
{
    Frame frame{.name = name, .size = size.isValid() ? size : image.size()};
    const QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    const QRect bounds = visibleBounds(straight) & QRect(-offset, frame.size);
    if (!bounds.isEmpty()) {
        frame.pixels = bounds == straight.rect() ? straight : straight.copy(bounds);
        // Out of memory, QImage gives a null image, which would pass for a blank frame.
        if (frame.pixels.isNull())
            throw std::bad_alloc();
        frame.offset = offset + bounds.topLeft();
        frame.trimmedSize = bounds.size();
    }
    frame.hash = hashOf(frame);
    frame.prepared = std::make_shared<PreparedImages>();
    return frame;
}

QRect visibleBounds(const QImage& image)
{
    int top = 0;
    int bottom = image.height();
    while (top < bottom && !isAnyVisible(rowOf(image, top)))
        ++top;
    while (top < bottom && !isAnyVisible(rowOf(image, bottom - 1)))
        --bottom;
    // Only what lies outside the bounds so far is looked at.
    auto left = std::size_t(image.width());
    std::size_t right = 0;
    for (int y = top; y < bottom; ++y) {
        const std::span<const QRgb> row = rowOf(image, y);
        if (isAnyVisible(row.first(left)))
            left = std::size_t(std::ranges::find_if(row, isVisible) - row.begin());
        if (isAnyVisible(row.subspan(right)))
            right = std::size_t(row.rend() - std::find_if(row.rbegin(), row.rend(), isVisible));
    }
    return top < bottom ? QRect(int(left), top, int(right - left), bottom - top) : QRect();
}

QImage mirrored(const QImage& image, Qt::Orientations flips)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return image.flipped(flips);
#else
    return image.mirrored(flips.testFlag(Qt::Horizontal), flips.testFlag(Qt::Vertical));
#endif
}

} // namespace sprout
