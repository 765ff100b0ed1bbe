#pragma once

#include "gamecore/sim/cave/Cave.h"
#include "tests/gamecore/burrow/Leaps.h"

#include <queue>

namespace sprout {

/// Every place in a cave where one fighter can stand, and the walks and leaps between them. A place is the top left
/// corner of a tile. A leap that would touch a wall or a roof does not count, so the real game allows more.
class Routes {
public:
    static constexpr int nowhere = -1;
    static constexpr int never = 1'000'000;

    struct Move {
        int to = nowhere;
        const Leap* leap = nullptr; ///< Null for a walk.
        int ticks = 0;
    };

    Routes(const TileMap& tiles, const Fighter& fighter, const std::vector<Leap>& leaps)
        : m_tiles(tiles), m_width(tiles.rect().width()),
          m_indices(std::size_t(m_width * tiles.rect().height()), nowhere)
    {
        for (int y = 0; y < tiles.rect().height(); ++y) {
            for (int x = 0; x < m_width; ++x) {
                if ((tiles.holds(x - 1, y) || tiles.holds(x, y)) && tiles.at(x, y - 1) != Tile::Rock &&
                    !tiles.touches(bodyAt(Vector2{double(x), double(y)} * tileSide, fighter), Tile::Rock)) {
                    m_indices[std::size_t(y * m_width + x)] = int(m_places.size());
                    m_places.emplace_back(x, y);
                }
            }
        }
        for (const QPoint from : m_places)
            m_moves.push_back(findMoves(from, leaps));
    }

    int size() const { return int(m_places.size()); }
    Vector2 feetAt(int place) const { return boxOfTiles({m_places[std::size_t(place)], QSize()}).topLeft(); }
    const std::vector<Move>& movesFrom(int place) const { return m_moves[std::size_t(place)]; }
    /// The nearer of the two places beside `feet`.
    int placeAt(Vector2 feet) const
    {
        const QPoint near = tileAt(feet + Vector2{tileSide, tileSide} / 2);
        const int place = indexOf(near);
        return place != nowhere ? place : indexOf(near + QPoint(feet.x < near.x() * tileSide ? -1 : 1, 0));
    }

    /// For each place, the ticks that the best way to `goal` takes, or `never`.
    std::vector<int> ticksTo(int goal) const
    {
        std::vector<std::vector<Move>> backwards(m_moves.size());
        for (int from = 0; from < size(); ++from) {
            for (const Move& move : movesFrom(from))
                backwards[std::size_t(move.to)].push_back({from, move.leap, move.ticks});
        }
        return ticksAlong(backwards, goal);
    }
    std::vector<int> ticksFrom(int start) const { return ticksAlong(m_moves, start); }

private:
    static std::vector<int> ticksAlong(const std::vector<std::vector<Move>>& moves, int first)
    {
        std::vector<int> ticks(moves.size(), never);
        std::priority_queue<std::pair<int, int>> open; // The quickest is on top, as its ticks are negated.
        if (first != nowhere)
            open.emplace(ticks[std::size_t(first)] = 0, first);
        while (!open.empty()) {
            const auto place = std::size_t(open.top().second);
            open.pop();
            for (const Move& move : moves[place]) {
                if (int& best = ticks[std::size_t(move.to)]; ticks[place] + move.ticks < best) {
                    best = ticks[place] + move.ticks;
                    open.emplace(-best, move.to);
                }
            }
        }
        return ticks;
    }

    int indexOf(QPoint corner) const
    {
        return m_tiles.rect().contains(corner) ? m_indices[std::size_t(corner.y() * m_width + corner.x())] : nowhere;
    }

    std::vector<Move> findMoves(QPoint from, const std::vector<Leap>& leaps) const
    {
        std::vector<Move> moves;
        const auto add = [&](Move move) {
            if (move.to == nowhere || move.to == indexOf(from))
                return;
            const QPoint to = m_places[std::size_t(move.to)];
            if (m_tiles.at(to.x(), to.y() - 1) == Tile::Thorns || m_tiles.at(to.x() - 1, to.y() - 1) == Tile::Thorns)
                move.ticks += 300;
            moves.push_back(move);
        };
        for (const int way : {-1, 1}) {
            if (m_tiles.holds(from.x() + std::min(way, 0), from.y()))
                add({indexOf(from + QPoint(way, 0)), nullptr, 6});
        }
        for (const Leap& leap : leaps)
            add(land(from, leap));
        return moves;
    }

    Move land(QPoint from, const Leap& leap) const
    {
        constexpr int ticksToLineUp = 16;
        int lowest = from.y() - 1;
        for (const Leap::Stretch& stretch : leap.path) {
            const int left = from.x() + stretch.tiles.left();
            const int right = from.x() + stretch.tiles.right();
            const int bottom = from.y() + stretch.tiles.bottom();
            const bool descends = bottom > std::exchange(lowest, bottom);
            const bool dropsThrough = leap.takeoff == Leap::Takeoff::Drop && bottom == from.y();
            bool lands = false;
            for (int y = from.y() + stretch.tiles.top(); y <= bottom; ++y) {
                for (int x = left; x <= right; ++x) {
                    const Tile tile = m_tiles.at(x, y);
                    if (descends && y == bottom)
                        lands |= tile == Tile::Rock || (tile == Tile::Root && !dropsThrough);
                    else if (tile == Tile::Rock)
                        return {};
                }
            }
            if (lands)
                return {placeAt({from.x() * tileSide + stretch.x, double(bottom * tileSide)}), &leap,
                        stretch.tick + ticksToLineUp};
        }
        return {};
    }

    const TileMap& m_tiles;
    int m_width;
    std::vector<int> m_indices;
    std::vector<QPoint> m_places;
    std::vector<std::vector<Move>> m_moves;
};

} // namespace sprout
