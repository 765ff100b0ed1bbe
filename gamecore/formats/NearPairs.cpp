#include "gamecore/formats/NearPairs.h"

#include <numeric>

namespace sprout {

int gapBetween(const QRect& a, const QRect& b)
{
    return std::max({a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(), b.top() - a.bottom()}) - 1;
}

void forEachNearPair(const std::vector<QRect>& rects, int reach,
                     const std::function<bool(std::size_t, std::size_t)>& visit)
{
    std::vector<std::size_t> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return rects[i].left(); });
    for (auto first = order.begin(); first != order.end(); ++first) {
        const QRect& rect = rects[*first];
        for (auto second = first + 1; second != order.end() && rects[*second].left() <= rect.right() + 1 + reach;
             ++second) {
            if (gapBetween(rect, rects[*second]) <= reach &&
                !visit(std::min(*first, *second), std::max(*first, *second)))
                return;
        }
    }
}

} // namespace sprout
