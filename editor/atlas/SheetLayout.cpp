#include "editor/atlas/SheetLayout.h"

#include "gamecore/formats/image/Pixels.h"

#include <set>

namespace sprout {
namespace {

/// Places things in rows that make about a square, from `top` down. Equal sizes make a grid.
std::vector<QRect> inRows(const std::vector<QSize>& sizes, int top, int gap)
{
    double area = 0;
    for (const QSize size : sizes)
        area += areaOf(size + QSize(gap, gap));
    std::vector<QRect> rects;
    QPoint next(0, top);
    int rowHeight = 0;
    for (const QSize size : sizes) {
        if (next.x() >= std::sqrt(area))
            next = {0, next.y() + std::exchange(rowHeight, 0) + gap};
        rects.emplace_back(next, size);
        next.rx() += size.width() + gap;
        rowHeight = std::max(rowHeight, size.height());
    }
    return rects;
}

} // namespace

SheetLayout::SheetLayout(std::shared_ptr<const Atlas> atlas)
    : m_atlas(std::move(atlas)), m_visible(m_atlas->frames.size())
{
    std::vector<QSize> sizes;
    int gap = 2;
    for (const QImage& page : m_atlas->pages) {
        sizes.push_back(page.size());
        gap = std::max({gap, page.width() / 16, page.height() / 16});
    }
    m_pages = inRows(sizes, 0, gap);
    for (const QRect& page : m_pages)
        m_bounds |= page;

    const int count = int(m_atlas->frames.size());
    sizes.clear();
    for (int frame = 0; frame < count; ++frame) {
        if (isLoose(frame))
            sizes.push_back(m_atlas->frames[frame].size.expandedTo({1, 1}));
    }
    const std::vector<QRect> loose = inRows(sizes, m_pages.empty() ? 0 : m_bounds.height() + gap, 2);
    for (const QRect& rect : loose)
        m_looseArea |= rect;
    m_bounds |= m_looseArea;

    double area = 0;
    auto nextLoose = loose.begin();
    for (int frame = 0; frame < count; ++frame) {
        const std::optional<Region>& region = m_atlas->frames[frame].region;
        m_rects.push_back(isLoose(frame) ? *nextLoose++ : region->rect.translated(m_pages[region->page].topLeft()));
        area += areaOf(m_rects.back().size());
    }
    m_typicalSide = std::max(std::sqrt(area / std::max(count, 1)), 1.0);
}

bool SheetLayout::isLoose(int frame) const
{
    const Frame& source = m_atlas->frames[frame];
    return source.missing || !source.region || source.region->page >= std::ssize(m_atlas->pages);
}

QRect SheetLayout::visibleInRegion(int frame) const
{
    // A sheet's own trimming may be looser than the frame's.
    std::optional<QRect>& visible = m_visible[frame];
    if (!visible) {
        const Frame& source = m_atlas->frames[frame];
        const Region& region = *source.region;
        visible =
            areaOf(region.rect.size()) == areaOf(source.pixels.size())
                ? QRect({}, region.rect.size())
                : visibleBounds(m_atlas->pages[region.page].copy(region.rect).convertToFormat(QImage::Format_ARGB32));
    }
    return visible->translated(m_rects[frame].topLeft());
}

QTransform SheetLayout::canvasToScene(int frame) const
{
    if (isLoose(frame))
        return QTransform::fromTranslate(m_rects[frame].x(), m_rects[frame].y());
    const Frame& source = m_atlas->frames[frame];
    const QRectF visible = visibleInRegion(frame);
    QTransform fromCorner = QTransform::fromTranslate(-source.offset.x(), -source.offset.y());
    if (source.region->flips & Qt::Horizontal)
        fromCorner *= QTransform(-1, 0, 0, 1, source.trimmedSize.width(), 0);
    if (source.region->flips & Qt::Vertical)
        fromCorner *= QTransform(1, 0, 0, -1, 0, source.trimmedSize.height());
    switch (source.region->rotation) {
    case Rotation::Clockwise: return fromCorner * QTransform(0, 1, -1, 0, visible.right(), visible.top());
    case Rotation::CounterClockwise: return fromCorner * QTransform(0, -1, 1, 0, visible.left(), visible.bottom());
    case Rotation::UpsideDown: return fromCorner * QTransform(-1, 0, 0, -1, visible.right(), visible.bottom());
    case Rotation::None: break;
    }
    return fromCorner * QTransform::fromTranslate(visible.x(), visible.y());
}

std::optional<int> SheetLayout::frameAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_rects, [point](const QRect& rect) { return rect.contains(point); });
    return found == m_rects.end() ? std::nullopt : std::optional(int(found - m_rects.begin()));
}

std::vector<int> SheetLayout::framesTouching(const QRect& area) const
{
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(m_rects); ++frame) {
        if (m_rects[frame].intersects(area))
            frames.push_back(frame);
    }
    return frames;
}

std::optional<SheetLayout::Pixel> SheetLayout::pixelAt(QPoint point) const
{
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        if (const QPoint place = point - m_pages[page].topLeft(); m_pages[page].contains(point))
            return Pixel{place, m_atlas->pages[page].pixelColor(place).rgba()};
    }
    const std::optional<int> frame = frameAt(point);
    if (!frame)
        return std::nullopt;
    const Frame& source = m_atlas->frames[*frame];
    const QPoint place = point - m_rects[*frame].topLeft();
    return Pixel{place, source.trimRect().contains(place) ? source.pixels.pixel(place - source.offset) : 0};
}

qint64 SheetLayout::bytes() const
{
    qint64 total = 0;
    for (const QImage& page : m_atlas->pages)
        total += page.sizeInBytes();
    for (int frame = 0; frame < std::ssize(m_rects); ++frame)
        total += isLoose(frame) ? m_atlas->frames[frame].pixels.sizeInBytes() : 0;
    return total;
}

double SheetLayout::fill() const
{
    double used = 0;
    double room = 0;
    for (const QRect& page : m_pages)
        room += areaOf(page.size());
    std::set<std::array<int, 4>> regions;
    for (int frame = 0; frame < std::ssize(m_rects); ++frame) {
        const QRect& rect = m_rects[frame];
        if (m_pages.empty()) {
            used += areaOf(m_atlas->frames[frame].pixels.size());
            room += areaOf(rect.size());
        } else if (!isLoose(frame) && regions.insert({rect.x(), rect.y(), rect.width(), rect.height()}).second) {
            used += areaOf(rect.size());
        }
    }
    return room > 0 ? std::min(used / room, 1.0) : 0;
}

} // namespace sprout
