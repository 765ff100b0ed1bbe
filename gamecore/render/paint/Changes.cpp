#include "gamecore/render/paint/Changes.h"

#include <span>

namespace sprout {
namespace {

constexpr QSize tileSize(64, 48);
/// How far to look for an item's twin. Missing it costs only painting.
constexpr std::size_t twinReach = 32;

QRect tilesUnder(const QRect& rect)
{
    const QRect seen = rect & stageRect;
    if (seen.isEmpty())
        return {};
    const auto corner = [](QPoint point) {
        return QPoint(point.x() - point.x() % tileSize.width(), point.y() - point.y() % tileSize.height());
    };
    return QRect(corner(seen.topLeft()), tileSize) | QRect(corner(seen.bottomRight()), tileSize);
}

/// Items that are in both layers in the same order change nothing, so this adds the places of all the others.
void addChanges(QRegion& changes, const DrawLayer& before, const DrawLayer& after)
{
    const auto add = [&changes](const DrawLayer::Item& item) { changes += tilesUnder(item.rect); };
    std::span<const DrawLayer::Item> rest = before.items();
    for (const DrawLayer::Item& item : after.items()) {
        const auto near = rest.first(std::min(rest.size(), twinReach));
        if (const auto twin = std::ranges::find(near, item); twin == near.end()) {
            add(item);
        } else {
            std::for_each(near.begin(), twin, add);
            rest = rest.subspan(std::size_t(twin - near.begin()) + 1);
        }
    }
    std::ranges::for_each(rest, add);
}

} // namespace

QRegion changesBetween(const DrawList& before, const DrawList& after)
{
    if (before.roll != after.roll || (after.roll != 0 && before.world != after.world))
        return stageRect;
    QRegion changes;
    addChanges(changes, before.world, after.world);
    addChanges(changes, before.hud, after.hud);
    return changes;
}

} // namespace sprout
