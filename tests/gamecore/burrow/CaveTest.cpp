#include "gamecore/sim/modes/Floors.h"
#include "tests/gamecore/burrow/Digger.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <span>

namespace sprout {

/// SPROUT_CAVE_SEEDS sets how many seeds are tried.
class CaveTest : public QObject {
    Q_OBJECT

    static QByteArray where(const Cave& cave, Vector2 place, const QString& what)
    {
        return QStringLiteral("%1: seed %2, depth %3, tile %4, %5")
            .arg(what)
            .arg(cave.seed)
            .arg(cave.depth)
            .arg(tileAt(place).x())
            .arg(tileAt(place).y())
            .toUtf8();
    }

    static auto withRole(Role role)
    {
        return builtInContent()->fighters.all() |
               std::views::filter([role](const Fighter& fighter) { return fighter.role == role; });
    }

    /// Whether the body meets `box` while standing at a place that can be reached, or on a leap from one.
    static bool canTouch(const Box& box, const Routes& routes, const std::vector<int>& ticks, const Fighter& fighter)
    {
        for (int place = 0; place < routes.size(); ++place) {
            const Vector2 feet = routes.feetAt(place);
            if (std::abs(feet.x - box.x) > 6 * tileSide || ticks[std::size_t(place)] == Routes::never)
                continue;
            if (bodyAt(feet, fighter).overlaps(box))
                return true;
            for (const Routes::Move& move : routes.movesFrom(place)) {
                for (const Leap::Stretch& stretch :
                     move.leap ? std::span(move.leap->path) : std::span<Leap::Stretch>()) {
                    if (stretch.tiles.bottom() < 0 && boxOfTiles(stretch.tiles).translated(feet).contains(box.centre()))
                        return true;
                }
            }
        }
        return false;
    }

    static void addFighterRows()
    {
        QTest::addColumn<QString>("id");
        for (const Fighter& fighter : withRole(Role::Playable))
            QTest::newRow(qPrintable(fighter.id.toString())) << fighter.id.toString();
    }

    static const Fighter& fighterOfRow()
    {
        QFETCH(QString, id);
        return *builtInContent()->fighters.find(*Id::parse(id));
    }

    std::vector<Cave> m_caves;

private slots:
    void initTestCase()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("SPROUT_CAVE_SEEDS"), 20);
        for (int seed = 0; seed < seeds; ++seed) {
            for (int depth = 1; depth <= lairDepth; ++depth)
                m_caves.push_back(generateCave(std::uint64_t(seed), depth));
        }
    }

    void aSeedAlwaysGivesTheSameCaves()
    {
        for (const Cave& cave : m_caves)
            QVERIFY2(generateCave(cave.seed, cave.depth) == cave, where(cave, {}, "differs"));
        for (std::size_t index = lairDepth; index < m_caves.size(); ++index)
            QVERIFY(m_caves[index].depth == lairDepth || m_caves[index].tiles != m_caves[index - lairDepth].tiles);
    }

    void nothingSpawnsInAWall()
    {
        for (const Cave& cave : m_caves) {
            const auto fits = [&](Role role, Vector2 feet) {
                const QPoint under = tileAt(feet);
                return (role == Role::Flier || cave.tiles.holds(under.x(), under.y())) &&
                       std::ranges::none_of(withRole(role), [&](const Fighter& fighter) {
                           return cave.tiles.touches(bodyAt(feet, fighter), Tile::Rock) ||
                                  cave.tiles.touches(bodyAt(feet, fighter), Tile::Thorns);
                       });
            };
            QVERIFY2(fits(Role::Playable, cave.start), where(cave, cave.start, "start"));
            QVERIFY2(fits(Role::Playable, cave.goal), where(cave, cave.goal, "goal"));
            for (const Nest& nest : cave.nests)
                QVERIFY2(fits(nest.role, nest.feet), where(cave, nest.feet, "nest"));
            for (const Pickup& pickup : cave.pickups)
                QVERIFY2(!cave.tiles.touches(pickup.box(), Tile::Rock), where(cave, pickup.foot, "pick-up"));
        }
    }

    void platformsCoverExactlyWhatHolds()
    {
        for (const Cave& cave : m_caves) {
            const QRect all = cave.tiles.rect();
            QVERIFY(all.width() <= maxCaveWidth && all.height() <= maxCaveHeight);
            TileMap rebuilt = cave.tiles;
            for (int y = 0; y < all.height(); ++y) {
                for (int x = 0; x < all.width(); ++x) {
                    QVERIFY(all.contains({x, y}, true) || cave.tiles.at(x, y) == Tile::Rock);
                    if (cave.tiles.holds(x, y))
                        rebuilt.fill({x, y, 1, 1}, Tile::Air);
                }
            }
            for (const Platform& platform : cave.tiles.platforms())
                rebuilt.fill({tileAt(platform.box.topLeft()), tileAt(platform.box.grown(-1).bottomRight())},
                             platform.solid ? Tile::Rock : Tile::Root);
            QVERIFY2(rebuilt == cave.tiles, where(cave, {}, "platforms"));
        }
    }

    void deeperFloorsHaveMorePests()
    {
        std::array<std::size_t, lairDepth + 1> nests{};
        for (const Cave& cave : m_caves)
            nests[std::size_t(cave.depth)] += cave.nests.size();
        QVERIFY(0 < nests[1] && nests[1] < nests[2] && nests[2] < nests[3]);
    }

    void theGoalIsReachedFromEverywhere_data() { addFighterRows(); }
    void theGoalIsReachedFromEverywhere()
    {
        const Fighter& fighter = fighterOfRow();
        const std::vector<Leap> leaps = leapsOf(fighter, *builtInContent());
        for (const Cave& cave : m_caves) {
            const Routes routes(cave.tiles, fighter, leaps);
            QVERIFY(routes.placeAt(cave.start) != Routes::nowhere);
            const std::vector<int> toGoal = routes.ticksTo(routes.placeAt(cave.goal));
            for (int place = 0; place < routes.size(); ++place)
                QVERIFY2(toGoal[std::size_t(place)] != Routes::never, where(cave, routes.feetAt(place), "trapped"));
            const std::vector<int> fromStart = routes.ticksFrom(routes.placeAt(cave.start));
            for (const Pickup& pickup : cave.pickups)
                QVERIFY2(canTouch(pickup.box(), routes, fromStart, fighter), where(cave, pickup.foot, "out of reach"));
        }
    }

    void aFighterWhoCannotJumpIsFoundTrapped()
    {
        Content content = *builtInContent();
        content.fighters.edit("pea", [](Fighter& fighter) { fighter.jumpSpeed = fighter.airJumpSpeed = 300; });
        const Fighter& fighter = *content.fighters.find("pea");
        const std::vector<Leap> leaps = leapsOf(fighter, content);
        const Cave& cave = m_caves.front();
        const Routes routes(cave.tiles, fighter, leaps);
        QVERIFY(std::ranges::count(routes.ticksTo(routes.placeAt(cave.goal)), Routes::never) > 0);
    }

    void aScriptedPlayerFinishesAFloor_data() { addFighterRows(); }
    void aScriptedPlayerFinishesAFloor()
    {
        const Content& content = *builtInContent();
        const LevelPtr floor = makeFloor(1, 1);
        World world = beginRun(fighterOfRow().id, *floor, content);
        Digger digger(*floor->cave, fighterOfRow(), content);
        while (world.phase == Phase::Fighting && Ticks(world.tick) < 5min)
            advance(world, {digger.play(world)}, *floor, content);
        QVERIFY2(world.run().goesOn(), where(*floor->cave, world.actors.front().body.position, "stopped"));
        QVERIFY(world.run().pestsBeaten > 0 && world.run().dew > 0);
    }
};

SPROUT_SUITE(CaveTest, "burrow")

} // namespace sprout

#include "CaveTest.moc"
