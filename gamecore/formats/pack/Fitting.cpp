#include "gamecore/formats/pack/Fitting.h"

#include "gamecore/base/Lists.h"

#include <algorithm>

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

namespace sprout {
namespace {

/// Its right and bottom are just outside it.
struct Space {
    int left;
    int top;
    int right;
    int bottom;

    bool holds(const Space& other) const
    {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }
    bool overlaps(const Space& other) const
    {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

/// The largest free rectangles of a bin. They overlap, but none lies inside another.
class FreeSpaces {
public:
    FreeSpaces(QSize bin, QSize smallest) : m_spaces{{0, 0, bin.width(), bin.height()}}, m_smallest(smallest) {}

    std::optional<QPoint> take(QSize size)
    {
        const Space* best = nullptr;
        for (const Space& space : m_spaces) {
            if (fits(size, space) && (!best || std::tie(space.top, space.left) < std::tie(best->top, best->left)))
                best = &space;
        }
        if (!best)
            return std::nullopt;
        const Space used{best->left, best->top, best->left + size.width(), best->top + size.height()};
        cutOut(used);
        return QPoint(used.left, used.top);
    }

private:
    static bool fits(QSize size, const Space& space)
    {
        return space.right - space.left >= size.width() && space.bottom - space.top >= size.height();
    }

    void cutOut(const Space& used)
    {
        m_parts.clear();
        std::erase_if(m_spaces, [&](const Space& space) {
            if (!space.overlaps(used))
                return false;
            addPart({space.left, space.top, used.left, space.bottom});
            addPart({used.right, space.top, space.right, space.bottom});
            addPart({space.left, space.top, space.right, used.top});
            addPart({space.left, used.bottom, space.right, space.bottom});
            return true;
        });
        for (const Space& part : m_parts) {
            if (std::ranges::none_of(m_spaces, [&](const Space& space) { return space.holds(part); }))
                m_spaces.push_back(part);
        }
    }

    void addPart(const Space& part)
    {
        if (!fits(m_smallest, part) ||
            std::ranges::any_of(m_parts, [&](const Space& other) { return other.holds(part); }))
            return;
        std::erase_if(m_parts, [&](const Space& other) { return part.holds(other); });
        m_parts.push_back(part);
    }

    std::vector<Space> m_spaces;
    std::vector<Space> m_parts;
    QSize m_smallest;
};

} // namespace

Fitting fitTightly(const std::vector<QSize>& sizes, QSize bin)
{
    QSize smallest = bin;
    for (const QSize size : sizes)
        smallest = smallest.boundedTo(size);
    FreeSpaces spaces(bin, smallest);
    return listOf(sizes, [&](QSize size) { return spaces.take(size); });
}

Fitting fitQuickly(const std::vector<QSize>& sizes, QSize bin)
{
    auto rects = listOf(sizes, [](QSize size) { return stbrp_rect{.w = size.width(), .h = size.height()}; });
    std::vector<stbrp_node> nodes(std::size_t(bin.width()));
    stbrp_context context;
    stbrp_init_target(&context, bin.width(), bin.height(), nodes.data(), int(nodes.size()));
    stbrp_pack_rects(&context, rects.data(), int(rects.size()));
    Fitting fitting;
    for (const stbrp_rect& rect : rects)
        fitting.push_back(rect.was_packed ? std::optional(QPoint(rect.x, rect.y)) : std::nullopt);
    return fitting;
}

} // namespace sprout
