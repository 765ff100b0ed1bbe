#include "gamecore/sim/cave/TileMap.h"

#include <ranges>

namespace sprout {

void TileMap::fill(const QRect& area, Tile tile)
{
    const QRect inside = area & rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        std::fill_n(m_tiles.begin() + y * m_width + inside.left(), inside.width(), tile);
}

bool TileMap::touches(const Box& box, Tile tile) const
{
    const Box inner = box.grown(-0.01);
    const QRect area(tileAt(inner.topLeft()), tileAt(inner.bottomRight()));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (at(x, y) == tile)
                return true;
        }
    }
    return false;
}

bool TileMap::isInSight(Vector2 from, Vector2 to) const
{
    const int samples = int((to - from).length() * 2 / tileSide) + 1;
    for (int sample = 1; sample < samples; ++sample) {
        if (at(tileAt(from + (to - from) * sample / samples)) == Tile::Rock)
            return false;
    }
    return true;
}

std::vector<Platform> TileMap::platforms() const
{
    constexpr double rootThickness = 12;
    std::vector<Platform> all;
    TileMap left = *this;
    for (int y = 0; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x) {
            if (!left.holds(x, y))
                continue;
            const Tile tile = left.at(x, y);
            QRect area(x, y, 1, 1);
            while (area.right() + 1 < m_width && left.at(area.right() + 1, y) == tile)
                area.setRight(area.right() + 1);
            const auto isWhole = [&](int row) {
                return std::ranges::all_of(std::views::iota(x, area.right() + 1),
                                           [&](int column) { return left.at(column, row) == tile; });
            };
            while (tile == Tile::Rock && area.bottom() + 1 < m_height && isWhole(area.bottom() + 1))
                area.setBottom(area.bottom() + 1);
            left.fill(area, Tile::Air);
            all.push_back({.id = int(all.size()), .box = boxOfTiles(area), .solid = tile == Tile::Rock});
            if (tile == Tile::Root)
                all.back().box.height = rootThickness;
        }
    }
    return all;
}

} // namespace sprout
