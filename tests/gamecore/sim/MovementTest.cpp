#include "tests/gamecore/sim/Ring.h"
#include "tests/support/Suite.h"

namespace sprout {

class MovementTest : public QObject {
    Q_OBJECT

    using enum Button;
    const Fighter m_fighter;

    /// How far 1P rises from where it is, holding Jump for `heldTicks`.
    static double rise(Ring& ring, int heldTicks)
    {
        const double start = ring.left().body.position.y;
        ring.play(heldTicks, {Jump});
        ring.playUntil([&] { return ring.left().body.moved.y >= 0; });
        return start - ring.left().body.position.y;
    }
    double heightFor(double speed) const { return speed * speed / (2 * m_fighter.gravity); }

private slots:
    void aFighterStaysOnItsPlatformWhenAnotherGoes()
    {
        Ring ring;
        ring.level.platforms[1].travel = {100, 0};
        Ring::lift(ring.left(), {Ring::shelf.centre().x, Ring::shelf.y});
        ring.play(1);
        Ring other = ring;
        other.level.platforms.erase(other.level.platforms.begin());
        ring.play(20);
        other.play(20);
        QVERIFY(other.left().isGrounded() && other.left() == ring.left());
        other.level.platforms.clear();
        other.play(1);
        QVERIFY(!other.left().isGrounded());
    }

    void runningBuildsUpToFullSpeedAndStops()
    {
        Ring ring;
        QCOMPARE(ring.playUntil([&] { return ring.left().body.velocity.x == -m_fighter.runSpeed; }, {Left}), 6);
        QCOMPARE(ring.left().body.facing, Facing::Left);
        ring.play(6);
        QCOMPARE(ring.left().body.velocity.x, 0);
        QCOMPARE(ring.left().action.state, State::Idle);
    }

    void aTapHopsAndAHoldJumps()
    {
        Ring held;
        QVERIFY(std::abs(rise(held, 22) - heightFor(m_fighter.jumpSpeed)) < 2);
        for (const int ticks : {1, 3, 5}) {
            Ring tapped;
            QVERIFY(std::abs(rise(tapped, ticks) - m_fighter.shortHop * heightFor(m_fighter.jumpSpeed)) < 2);
        }
    }

    void thereIsOneAirJumpUntilLanding()
    {
        Ring ring;
        for (int round = 0; round < 2; ++round) {
            rise(ring, 22);
            QVERIFY(std::abs(rise(ring, 20) - heightFor(m_fighter.airJumpSpeed)) < 2);
            QVERIFY(rise(ring, 1) < 0);
            ring.play(60);
        }
    }

    void aJumpCountsForSixTicksAfterALedge()
    {
        for (int late = 1; late <= 7; ++late) {
            Ring ring;
            ring.playUntil([&] { return !ring.left().isGrounded(); }, {Left});
            ring.play(late - 1);
            ring.play(1, {Jump});
            QCOMPARE(ring.left().control.airJumpsUsed, late <= 6 ? 0 : 1);
        }
    }

    void aPressWaitsSixTicksForItsChance()
    {
        constexpr int attackTicks = 20;
        for (int early = 0; early <= 7; ++early) {
            Ring ring;
            ring.right().body.position.x = 1000;
            ring.play(attackTicks - early, {Attack});
            ring.play(1, {Jump});
            ring.play(early);
            QCOMPARE(ring.left().action.state == State::Jump, early <= 6);
        }
    }

    void aTapShorterThanATickCounts()
    {
        Ring ring;
        advance(ring.world, {Input{.pressed = {Jump}}}, ring.level, ring.content);
        QCOMPARE(ring.left().action.state, State::Jump);
    }

    void downFallsFaster()
    {
        Ring ring;
        Ring::lift(ring.left(), {600, -2000});
        Ring::lift(ring.right(), {700, -2000});
        ring.play(40, {Down});
        QCOMPARE(ring.right().body.velocity.y, m_fighter.fallSpeed);
        QCOMPARE(ring.left().body.velocity.y, m_fighter.fallSpeed * 1.5);
    }

    void aThinPlatformHoldsFromAboveAndDownDropsThroughIt()
    {
        Ring ring;
        ring.left().body.position.x = Ring::shelf.centre().x;
        ring.play(60, {Jump});
        QCOMPARE(ring.left().body.position.y, Ring::shelf.y);
        ring.play(3, {Down});
        ring.play(30, {Down, Attack});
        QCOMPARE(ring.left().body.position.y, Ring::shelf.y);
        ring.play(1);
        ring.play(1, {Down});
        ring.play(40);
        QCOMPARE(ring.left().body.position.y, Ring::floorY);
        ring.play(40, {Down});
        QCOMPARE(ring.left().body.position.y, Ring::floorY);
    }

    void aLedgeForgivesANearMissOnly()
    {
        for (const double below : {20, 50}) {
            Ring ring;
            Ring::lift(ring.left(), {Ring::floor.x - m_fighter.bodyWidth / 2, Ring::floorY + below});
            ring.play(10, {Right});
            QCOMPARE(ring.left().isGrounded(), below == 20);
        }
    }

    void aMovingPlatformCarriesItsRider()
    {
        Ring ring;
        Platform& lift = ring.level.platforms[1];
        lift.travel = {150, 60};
        lift.period = 2s;
        Ring::lift(ring.left(), {Ring::shelf.centre().x, Ring::shelf.y});
        ring.left().body.velocity.y = 600;
        ring.play(1);
        const auto seat = [&] { return ring.left().body.position - lift.boxAt(Ticks(ring.world.tick)).topLeft(); };
        const Vector2 first = seat();
        QCOMPARE(first.y, 0);
        for (int tick = 0; tick < 240; ++tick) {
            ring.play(1);
            QCOMPARE(seat(), first);
        }
    }

    void noSpeedPassesAWallFloorOrRoof_data()
    {
        QTest::addColumn<QPointF>("way");
        QTest::newRow("left") << QPointF(-1, 0);
        QTest::newRow("right") << QPointF(1, 0);
        QTest::newRow("up") << QPointF(0, -1);
        QTest::newRow("down") << QPointF(0, 1);
        QTest::newRow("into a corner") << QPointF(1, -1);
    }
    void noSpeedPassesAWallFloorOrRoof()
    {
        QFETCH(QPointF, way);
        Ring ring;
        constexpr Box cell{400, 100, 400, 400};
        for (const Box wall : {Box{399, 100, 1, 400}, Box{800, 100, 1, 400}, Box{400, 99, 400, 1}})
            ring.level.platforms.push_back({.box = wall, .solid = true});
        Ring::lift(ring.left(), cell.centre());
        ring.left().body.velocity = Vector2{way.x(), way.y()} * 1e5;
        ring.play(1);
        QVERIFY(ring.left().body.moved.length() > 100);
        QCOMPARE(cell.united(bodyAt(ring.left().body.position, m_fighter)), cell);
    }

    void aBodyTunedLargerLeavesTheWall()
    {
        Ring ring;
        constexpr Box wall{630, 200, 20, 300};
        ring.level.platforms.push_back({.box = wall, .solid = true});
        ring.content.fighters.edit("left", [](Fighter& fighter) { fighter.bodyWidth = 100; });
        ring.play(1);
        QCOMPARE(ring.left().body.position, (Vector2{wall.x - 50, Ring::floorY}));
    }

    void anAirDodgeSteersOnceInEachJump()
    {
        Ring ring;
        Ring::lift(ring.left(), {900, -2000});
        ring.play(10, {Left, Dodge});
        QCOMPARE(ring.left().body.position.y, -2000);
        QVERIFY(ring.left().body.position.x < 830);
        ring.play(50);
        ring.play(2, {Left, Dodge});
        QCOMPARE(ring.left().action.state, State::Dodge);
        QVERIFY(ring.left().body.moved.y > 10);
    }

    void attackGivesFiveMoves()
    {
        const auto moveAfter = [](Buttons before, Buttons with) {
            Ring ring;
            ring.play(10, before);
            ring.play(1, with | Buttons{Attack});
            return ring.left().action.move.id;
        };
        QCOMPARE(moveAfter({}, {}), Id("attack"));
        QCOMPARE(moveAfter({Left}, {Left}), Id("run-attack"));
        QCOMPARE(moveAfter({}, {Down}), Id("down-attack"));
        QCOMPARE(moveAfter({Jump}, {}), Id("air-attack"));
        QCOMPARE(moveAfter({Jump}, {Down}), Id("down-air"));
    }
};

SPROUT_SUITE(MovementTest, "sim")

} // namespace sprout

#include "MovementTest.moc"
