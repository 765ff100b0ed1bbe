#pragma once

#include "gamecore/content/Stage.h"

#include <QRect>

namespace sprout {

/// A root holds only from above. Thorns stand in the air over a floor.
enum class Tile : std::uint8_t { Rock, Air, Root, Thorns };

/// In stage pixels.
inline constexpr int tileSide = 48;

inline QPoint tileAt(Vector2 place)
{
    return {int(std::floor(place.x / tileSide)), int(std::floor(place.y / tileSide))};
}
inline Box boxOfTiles(const QRect& tiles)
{
    return Box::of(QRect(tiles.topLeft() * tileSide, tiles.size() * tileSide));
}
/// The middle of the tile's lower edge.
inline Vector2 footOf(QPoint tile)
{
    return {(tile.x() + 0.5) * tileSide, (tile.y() + 1.0) * tileSide};
}

/// A grid that begins as rock, and has rock all round it.
class TileMap {
public:
    TileMap() = default;
    explicit TileMap(QSize size)
        : m_width(size.width()), m_height(size.height()), m_tiles(std::size_t(m_width * m_height))
    {}

    QRect rect() const { return {0, 0, m_width, m_height}; }
    Tile at(int x, int y) const { return has(x, y) ? m_tiles[std::size_t(y * m_width + x)] : Tile::Rock; }
    Tile at(QPoint tile) const { return at(tile.x(), tile.y()); }
    /// Whether it can be stood on.
    bool holds(int x, int y) const { return at(x, y) == Tile::Rock || at(x, y) == Tile::Root; }
    void fill(const QRect& area, Tile tile);

    /// Whether `box`, in stage pixels, overlaps such a tile.
    bool touches(const Box& box, Tile tile) const;
    /// Whether no rock lies between two places.
    bool isInSight(Vector2 from, Vector2 to) const;
    /// The rock and the roots, merged into few boxes.
    std::vector<Platform> platforms() const;

    bool operator==(const TileMap&) const = default;

private:
    bool has(int x, int y) const { return x >= 0 && y >= 0 && x < m_width && y < m_height; }

    int m_width = 0;
    int m_height = 0;
    std::vector<Tile> m_tiles;
};

} // namespace sprout
