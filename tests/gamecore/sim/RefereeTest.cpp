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
        QCOMPARE(ring.left().position, ring.level.starts[0]);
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
            QCOMPARE(ring.world.winner, place.y > 0 ? 1 : noPlayer);
        }
    }

    void aDoubleKnockoutIsADraw()
    {
        Ring ring({.lives = 1, .countdown = false});
        ring.left().health = ring.right().health = 1;
        ring.punch({Attack});
        QCOMPARE(ring.world.phase, Phase::Over);
        QCOMPARE(ring.world.winner, noPlayer);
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
            return ticks == ticksPerSecond ? std::optional(ring.world.winner) : std::nullopt;
        };
        QCOMPARE(winner(2, 100, 1), 1);
        QCOMPARE(winner(3, 60, 100), 0);
        QCOMPARE(winner(3, 50, 100), noPlayer);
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
        QCOMPARE(ring.left().state, State::Win);
        Ring::lift(ring.left(), {640, 900});
        ring.play(200);
        QCOMPARE(ring.world.winner, 0);
        QVERIFY(!ring.right().isAlive());
    }
};

SPROUT_SUITE(RefereeTest, "sim")

} // namespace sprout

#include "RefereeTest.moc"
