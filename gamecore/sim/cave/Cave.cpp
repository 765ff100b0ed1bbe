#include "gamecore/sim/cave/Cave.h"

#include "gamecore/sim/cave/CaveLayout.h"

namespace sprout {
namespace {

constexpr int rungPitch = 3;   ///< Tiles between a shaft's roots: one plain jump.
constexpr int arenaHeight = 9; ///< In tiles.

/// Digs a layout out of the rock, and fills it.
class Excavator {
public:
    Excavator(Cave& cave, Random& random) : m_cave(cave), m_tiles(cave.tiles), m_random(random) {}

    void digRoom(const Room& room)
    {
        for (const auto& [letters, tile] :
             {std::pair{".bwsBo+*SE<>^", Tile::Air}, {"=", Tile::Root}, {"x", Tile::Thorns}}) {
            for (const QPoint at : room.find(letters))
                m_tiles.fill({at, at}, tile);
        }
        if (room.plan->kind != RoomKind::Lair)
            wearRoof(room.rect());
    }

    void digTunnel(const Link& link)
    {
        const int length = link.to.x() - link.from.x();
        const int drop = link.to.y() - link.from.y();
        const int steps = std::abs(drop) + 1;
        const auto footAt = [&](int along) {
            const int step = std::clamp(along, 0, length) * steps / (length + 1);
            return QPoint(link.from.x() + along, link.from.y() + (drop < 0 ? -step : step));
        };
        for (int along = 0; along <= length; ++along) {
            // The roof rises before a step does, which leaves room to jump.
            const int roof = std::min(footAt(along - 2).y(), footAt(along + 2).y()) - tunnelHeight + 1;
            m_tiles.fill({QPoint(footAt(along).x(), roof), footAt(along)}, Tile::Air);
        }
        const int middle = length / 2;
        const bool hasPit = drop == 0 && length >= 8 && m_random.chance(0.3 * m_cave.depth);
        if (hasPit)
            m_tiles.fill({footAt(middle - 1) + QPoint(0, 1), QSize(3, 1)}, Tile::Thorns);
        if (length >= 7) {
            for (const int along : {middle - 1, middle + 1})
                addPickup(PickupKind::Dew, footAt(along) - QPoint(0, hasPit ? 2 : 0));
        }
    }

    /// Its roots go on down to the floor of the room below, so that it can be climbed again.
    void digShaft(const Link& link)
    {
        m_tiles.fill({link.from, link.to + QPoint(shaftWidth - 1, 0)}, Tile::Air);
        int side = m_random.between(0, 1);
        for (int y = link.from.y();; y += rungPitch, side = 1 - side) {
            const Box room = boxOfTiles({link.from.x(), y - 1, shaftWidth, 3});
            if (y > link.to.y() && (m_tiles.touches(room, Tile::Rock) || m_tiles.touches(room, Tile::Root)))
                return;
            m_tiles.fill({link.from.x() + side * shaftWidth / 2, y, shaftWidth / 2, 1}, Tile::Root);
        }
    }

    /// `progress` runs from 0 at the start of the floor to 1 at its end.
    void furnish(const Room& room, double progress)
    {
        for (const QPoint at : room.find("o+*SEB")) {
            const char letter = room.letterAt(at.x(), at.y());
            if (letter == 'S') {
                m_cave.start = footOf(at);
            } else if (letter == 'E') {
                m_cave.goal = footOf(at);
                m_cave.lastRoom = boxOfTiles(room.rect());
            } else if (letter == 'B') {
                m_cave.goal = footOf(at);
                m_cave.lastRoom =
                    boxOfTiles({room.rect().x(), at.y() + 1 - arenaHeight, room.rect().width(), arenaHeight});
                m_cave.nests.push_back({Role::Boss, footOf(at)});
            } else {
                const bool isBerry = letter == '*' || (letter == '+' && m_random.chance(0.7));
                addPickup(isBerry ? PickupKind::Berry : PickupKind::Dew, at);
            }
        }
        const bool isLast = room.plan->kind == RoomKind::Exit;
        addPests(room, int(0.5 + 0.6 * m_cave.depth + 0.8 * progress + m_random.unit()) + int(isLast));
    }

private:
    /// Raises stretches of the roof, so that no two rooms of one plan look the same.
    void wearRoof(const QRect& room)
    {
        for (int x = room.left(); x <= room.right();) {
            const int rise = m_random.between(0, 2);
            for (const int end = std::min(x + m_random.between(2, 5), room.right() + 1); x < end; ++x) {
                int roof = room.top();
                while (roof <= room.bottom() && m_tiles.at(x, roof) == Tile::Rock)
                    ++roof;
                if (roof <= room.bottom())
                    m_tiles.fill({x, roof - rise, 1, rise}, Tile::Air);
            }
        }
    }

    void addPickup(PickupKind kind, QPoint at)
    {
        if (m_tiles.at(at) == Tile::Air && m_cave.pickups.size() < maxPickups)
            m_cave.pickups.push_back({kind, footOf(at)});
    }

    void addPests(const Room& room, int count)
    {
        std::vector<QPoint> places = room.find("bws");
        std::erase_if(places, [&](QPoint at) { // A shaft may have taken the floor.
            return room.letterAt(at.x(), at.y()) != 'w' && !m_tiles.holds(at.x(), at.y() + 1);
        });
        for (; count > 0 && !places.empty() && m_cave.nests.size() < maxNests; --count) {
            const auto place = places.begin() + m_random.between(0, int(places.size()) - 1);
            const char letter = room.letterAt(place->x(), place->y());
            m_cave.nests.push_back({letter == 'b'   ? Role::Walker
                                    : letter == 'w' ? Role::Flier
                                                    : Role::Spitter,
                                    footOf(*place)});
            places.erase(place);
        }
    }

    Cave& m_cave;
    TileMap& m_tiles;
    Random& m_random;
};

} // namespace

Cave generateCave(std::uint64_t seed, int depth)
{
    Random random(seed, std::uint64_t(depth));
    const CaveLayout layout = layOutCave(random, depth);
    Cave cave{.seed = seed, .depth = depth, .tiles = TileMap(layout.size)};
    Excavator excavator(cave, random);
    for (const Room& room : layout.rooms)
        excavator.digRoom(room);
    for (const Link& link : layout.links) {
        if (link.isShaft())
            excavator.digShaft(link);
        else
            excavator.digTunnel(link);
    }
    for (const Room& room : layout.rooms)
        excavator.furnish(room, double(room.topLeft.y()) / layout.size.height());
    return cave;
}

} // namespace sprout
