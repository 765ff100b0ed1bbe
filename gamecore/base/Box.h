#pragma once

#include "gamecore/base/Vector2.h"

#include <QRectF>
#include <algorithm>

namespace sprout {

/// An upright rectangle that, unlike QRectF, compares exactly.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Box between(Vector2 a, Vector2 b)
    {
        const Vector2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
    }
    static constexpr Box of(const QRectF& rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }
    constexpr QRectF toRect() const { return {x, y, width, height}; }

    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vector2 topLeft() const { return {x, y}; }
    constexpr Vector2 bottomRight() const { return {right(), bottom()}; }
    constexpr Vector2 centre() const { return {x + width / 2, y + height / 2}; }

    constexpr Box translated(Vector2 by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Box grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Box united(const Box& other) const
    {
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
    /// Boxes that only touch do not overlap.
    constexpr bool overlaps(const Box& other) const
    {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr bool contains(Vector2 point) const
    {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// The point of this box that is nearest to `point`.
    constexpr Vector2 nearest(Vector2 point) const
    {
        return {std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())};
    }
    bool operator==(const Box&) const = default;
};

} // namespace sprout
