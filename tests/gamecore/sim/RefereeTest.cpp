#include "gamecore/sim/world/WorldBytes.h"
#include "tests/gamecore/sim/Ring.h"
#include "tests/support/Suite.h"

namespace sprout {

class RefereeTest : public QObject {
    Q_OBJECT

    using enum Button;

private slots:
    void nobodyMovesDuringTheCountdown()
    {
        Ring ring({.countdown = true});
        QCOMPARE(ring.playUntil([&] { return ring.world.phase == Phase::Fighting; }, {Left, Attack}), countdownTicks);
        QCOMPARE(ring.left().body.position, ring.level.starts[0]);
        QCOMPARE(ring.right().health, 100);
    }

    void aKnockoutCostsALifeAndTheNextBeginsSafe()
    {
        Ring ring;
        ring.right().health = 1;
        ring.punch();
        QCOMPARE(ring.world.scores[1].lives, 2);
        QCOMPARE(ring.world.scores[0].damageDealt, 1);
        ring.playUntil([&] { return ring.right().isAlive() && ring.right().isGrounded(); });
        QCOMPARE(ring.world.scores[1].lives, 2);
        ring.punch();
        QCOMPARE(ring.right().health, 100);
        ring.play(120);
        ring.punch();
        QCOMPARE(ring.right().health, 100 - Ring::damage);
    }

    void theSidesAndBottomAreOutButNotTheTop()
    {
        for (const Vector2 place : {Vector2{-161, 300}, {1441, 300}, {640, 881}, {640, -5000}}) {
            Ring ring({.lives = 1, .countdown = false});
            Ring::lift(ring.left(), place);
            ring.play(1);
            QCOMPARE(ring.world.scores[0].falls, int(place.y > 0));
            QCOMPARE(ring.world.versus().winner, place.y > 0 ? std::optional(1) : std::nullopt);
        }
    }

    void aDoubleKnockoutIsADraw()
    {
        Ring ring({.lives = 1, .countdown = false});
        ring.left().health = ring.right().health = 1;
        ring.punch({Attack});
        QCOMPARE(ring.world.phase, Phase::Over);
        QCOMPARE(ring.world.versus().winner, std::nullopt);
    }

    void theClockFavoursLivesAndThenTheShareOfHealth()
    {
        const auto winner = [](int firstLives, int firstHealth, int secondHealth) {
            Ring ring({.clockSeconds = 1, .countdown = false});
            ring.content.fighters.edit("right", [](Fighter& fighter) { fighter.health = 200; });
            ring.world.scores[0].lives = firstLives;
            ring.left().health = firstHealth;
            ring.right().health = secondHealth;
            const int ticks = ring.playUntil([&] { return ring.world.phase == Phase::Over; });
            return ticks == ticksPerSecond ? std::optional(ring.world.versus().winner.value_or(noPlayer))
                                           : std::nullopt;
        };
        QCOMPARE(winner(2, 100, 1), 1);
        QCOMPARE(winner(3, 60, 100), 0);
        QCOMPARE(winner(3, 50, 100), noPlayer);
    }

    void theLastTeamWithALifeWins_data()
    {
        QTest::addColumn<QList<int>>("teams");
        QTest::addColumn<QList<int>>("fallers"); // The last of them ends the match.
        QTest::addColumn<int>("winner");
        QTest::newRow("three") << QList{0, 1, 2} << QList{0, 1} << 2;
        QTest::newRow("four") << QList{0, 1, 2, 3} << QList{3, 0, 2} << 1;
        QTest::newRow("two against two") << QList{0, 1, 1, 0} << QList{1, 0, 3} << 1;
    }
    void theLastTeamWithALifeWins()
    {
        QFETCH(QList<int>, teams);
        QFETCH(QList<int>, fallers);
        QFETCH(int, winner);
        Ring ring;
        Seats seats;
        for (const int team : teams)
            seats.push_back({.fighter = "left", .team = team});
        ring.level.starts.fill({600, Ring::floorY});
        ring.world = beginMatch(seats, {.lives = 1, .countdown = false}, ring.level, ring.content, 1);
        ring.punch();
        for (qsizetype other = 1; other < teams.size(); ++other)
            QCOMPARE(ring.world.actors[std::size_t(other)].health < 100, teams[other] != teams[0]);
        for (const int player : fallers) {
            QCOMPARE(ring.world.phase, Phase::Fighting);
            Ring::lift(ring.world.actors[std::size_t(player)], {640, 900});
            ring.play(1);
        }
        QCOMPARE(ring.world.versus().winner, winner);
    }

    void theDeadTakeNoInput()
    {
        std::array<Ring, 2> rings;
        for (Ring& ring : rings) {
            ring.right().health = 1;
            ring.punch();
        }
        for (int tick = 0; tick < 70; ++tick) {
            rings[0].play(1);
            rings[1].play(1, {}, tick % 2 ? Buttons{Left, Jump, Attack, Dodge} : Buttons());
            QCOMPARE(hashOf(rings[1].world), hashOf(rings[0].world));
        }
    }

    void aResultStands()
    {
        Ring ring({.lives = 1, .countdown = false});
        ring.right().health = 1;
        ring.punch();
        ring.play(60, {Left});
        QCOMPARE(ring.left().action.state, State::Win);
        Ring::lift(ring.left(), {640, 900});
        ring.play(200);
        QCOMPARE(ring.world.versus().winner, 0);
        QVERIFY(!ring.right().isAlive());
    }
};

SPROUT_SUITE(RefereeTest, "sim")

} // namespace sprout

#include "RefereeTest.moc"
