#include "gamecore/render/burrow/CaveMap.h"

#include "gamecore/render/Interface.h"

namespace sprout {
namespace {

/// By Tile. Rock is left clear.
constexpr std::array<QRgb, 4> mapColours{0, 0xff8a7cc0, 0xffd8a868, 0xffe8484c};

/// Where a window of `length` begins, to have `focus` in its middle and stay within `extent`.
int windowStart(int focus, int length, int extent)
{
    return extent <= length ? (extent - length) / 2 : std::clamp(focus - length / 2, 0, extent - length);
}

} // namespace

void drawCaveMap(DrawLayer& layer, const QRect& panel, const World& world, const Cave& cave)
{
    layer.roundedFill(panel, 0xd01a1430);
    layer.outline(panel.adjusted(artPixel, artPixel, -artPixel, -artPixel), ui::panelEdge);
    const QRect inner = panel.adjusted(8, 8, -8, -8);
    const QSize span = inner.size() / artPixel;
    const QRect all = cave.tiles.rect();
    const QPoint hero = tileAt(world.actors.front().body.position - Vector2{0, 1});
    const QPoint origin(windowStart(hero.x(), span.width(), all.width()),
                        windowStart(hero.y(), span.height(), all.height()));
    const QRect shown = QRect(origin, span) & all;
    const auto toPanel = [&](QPoint tile) { return inner.topLeft() + (tile - origin) * artPixel; };
    const auto isKnown = [&](QPoint tile) {
        return shown.contains(tile) && world.run().explored[Run::cellOf(tile.x(), tile.y())];
    };
    const auto colourAt = [&](int x, int y) {
        return isKnown({x, y}) ? mapColours[std::size_t(cave.tiles.at(x, y))] : 0;
    };

    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(), end = x; x <= shown.right(); x = end) {
            const QRgb colour = colourAt(x, y);
            while (end <= shown.right() && colourAt(end, y) == colour)
                ++end;
            if (colour != 0)
                layer.fill({toPanel({x, y}), QSize(end - x, 1) * artPixel}, colour);
        }
    }

    const auto mark = [&](Vector2 foot, int side, QRgb colour) {
        if (const QPoint tile = tileAt(foot - Vector2{0, 1}); isKnown(tile)) {
            const QRect dot(toPanel(tile - QPoint(side / 2, side - 1)), QSize(side, side) * artPixel);
            layer.roundedFill(dot.adjusted(-artPixel, -artPixel, artPixel, artPixel), ui::ink);
            layer.fill(dot, colour);
        }
    };
    for (std::size_t index = 0; index < cave.pickups.size(); ++index) {
        if (cave.pickups[index].kind == PickupKind::Berry && !world.run().taken[index])
            mark(cave.pickups[index].foot, 2, ui::bad);
    }
    mark(cave.goal, 4, ui::gold);
    mark(world.actors.front().body.position, 3, ui::text);
}

} // namespace sprout
