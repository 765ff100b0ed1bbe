#include "tests/gamecore/sim/Ring.h"
#include "tests/support/Suite.h"

namespace sprout {

class CombatTest : public QObject {
    Q_OBJECT

    using enum Button;
    static constexpr int punched = 100 - Ring::damage;

private slots:
    void aHitLandsOnceWhenItsWindUpEnds()
    {
        for (const int windUp : {0, 3, 11}) {
            Ring ring;
            ring.editPunch([](HitBox& hit) { hit.knockback = 0; });
            ring.content.editClip({"left", "attack"}, [&](Clip& clip) { clip.steps[0].duration = Ticks(windUp); });
            QCOMPARE(ring.playUntil([&] { return ring.right().health < 100; }, {Attack}), windUp + 1);
            ring.play(60, {Attack});
            QCOMPARE(ring.right().health, punched);
        }
    }

    void aHitboxOfNoLengthStillHits()
    {
        Ring ring;
        ring.content.editClip({"left", "attack"}, [](Clip& clip) { clip.steps[1].duration = {}; });
        ring.punch();
        QCOMPARE(ring.right().health, punched);
    }

    void hitStopFreezesBothForAThirdOfTheDamagePlusThree()
    {
        Ring ring;
        ring.punch();
        const World hit = ring.world;
        ring.play(Ring::damage / 3 + 3);
        QCOMPARE(ring.left().action.clipTime, hit.actors[0].action.clipTime);
        QCOMPARE(ring.right().body.position, hit.actors[1].body.position);
        ring.play(1);
        QVERIFY(ring.left().action.clipTime > hit.actors[0].action.clipTime);
        QVERIFY(ring.right().body.moved.x > 0 && ring.right().body.moved.y < 0);
    }

    void hitStunTakesNoButtons()
    {
        Ring still;
        Ring struggling;
        still.punch();
        struggling.punch();
        const int held = still.right().status.hitStopTicks + still.right().status.stunTicks;
        QVERIFY(still.right().status.stunTicks >= 10);
        still.play(held);
        struggling.play(held, {}, {Left, Jump, Attack, Dodge});
        QCOMPARE(struggling.right().body.position, still.right().body.position);
        QCOMPARE(struggling.right().action.state, State::Hurt);
        still.play(1);
        QVERIFY(still.right().isFree());
    }

    void knockbackGrowsAsHealthFallsAndShrinksWithWeight()
    {
        const auto launchSpeed = [](int healthLeft, double weight) {
            Ring ring;
            ring.content.fighters.edit("right", [&](Fighter& fighter) { fighter.weight = weight; });
            ring.right().health = healthLeft + Ring::damage;
            ring.punch();
            return qRound(ring.right().body.velocity.length());
        };
        QCOMPARE(launchSpeed(90, 1), 330);
        QCOMPARE(launchSpeed(10, 1), 570);
        QCOMPARE(launchSpeed(10, 2), 285);
    }

    void armourTakesTheDamageOfALightHitButGoesOn()
    {
        for (const int armour : {Ring::damage, Ring::damage - 1}) {
            Ring ring;
            ring.content.editClip({"right", "attack"}, [&](Clip& clip) {
                clip.steps[0].duration = Ticks(20);
                clip.steps[0].armour = armour;
            });
            ring.punch({Attack});
            QCOMPARE(ring.right().health, punched);
            QCOMPARE(ring.right().action.state, armour == Ring::damage ? State::Move : State::Hurt);
        }
    }

    void aDodgeIsSafeUntilItsLastFramesAndThenRests()
    {
        for (const int headStart : {0, 16}) {
            Ring ring;
            ring.play(headStart, {}, {Dodge});
            ring.punch({Dodge});
            QCOMPARE(ring.right().health, headStart == 0 ? 100 : punched);
        }
        Ring ring;
        ring.play(26, {Dodge});
        ring.play(1);
        ring.play(10, {Dodge});
        QCOMPARE(ring.left().action.state, State::Idle);
    }

    void onlyTheStartOfADodgeReflects()
    {
        for (const int wait : {11, 18}) {
            Ring ring;
            ring.right().body.position.x = 880; // The pellet takes 22 ticks.
            ring.shoot();
            ring.play(wait);
            ring.play(80, {}, {Dodge});
            QCOMPARE(ring.right().health, 100);
            QCOMPARE(ring.left().health, wait == 18 ? 95 : 100);
        }
    }

    void aPointBlankReflectIsTheSameForEitherPlayer()
    {
        const auto ticksUntilShooterIsHit = [](std::size_t shooter) {
            Ring ring;
            ring.content.editClip({"left", "pellet"},
                                  [](Clip& clip) { clip.steps[0].hitBoxes[0].box = {-40, -4, 80, 8}; });
            ring.world.actors[shooter].energy = fullEnergy;
            std::array<Buttons, 2> buttons{Buttons{Dodge}, Buttons{Dodge}};
            buttons[shooter] = {Special};
            return ring.playUntil([&] { return ring.world.actors[shooter].health < 100; }, buttons[0], buttons[1]);
        };
        QVERIFY(ticksUntilShooterIsHit(0) < 20);
        QCOMPARE(ticksUntilShooterIsHit(1), ticksUntilShooterIsHit(0));
    }

    void hitsFillEnergyAndASpecialCostsAllAndEarnsNone()
    {
        Ring ring;
        ring.punch();
        QCOMPARE(ring.left().energy, 2 * Ring::damage);
        QCOMPARE(ring.right().energy, 0);
        ring.play(60);
        ring.left().energy = fullEnergy - 1;
        ring.play(10, {Special});
        QCOMPARE(ring.left().action.state, State::Idle);
        ring.play(1);
        ring.shoot();
        ring.play(60);
        QCOMPARE(ring.right().health, punched - 5);
        QCOMPARE(ring.left().energy, 0);
    }

    void attackCancelsOnlyWhereTheClipAllows()
    {
        Ring ring;
        ring.right().body.position.x = 1000;
        ring.content.editClip({"left", "attack"}, [](Clip& clip) { clip.steps[2].branches = {{.clip = "special"}}; });
        ring.play(1, {Attack});
        ring.play(1);
        QCOMPARE(ring.playUntil([&] { return ring.left().action.clip.clip == Id("special"); }, {Attack}), 6);
    }

    void theFastestShotHitsTheThinnestBodyAndStopsAtTheThinnestWall()
    {
        for (int x = 800; x < 890; x += 7) {
            for (const bool hasWall : {false, true}) {
                Ring ring;
                ring.content.shots.edit("pellet", [](Shot& shot) { shot.speed = 5000; });
                ring.content.fighters.edit("right", [](Fighter& fighter) { fighter.bodyWidth = 4; });
                ring.right().body.position.x = x;
                if (hasWall)
                    ring.level.platforms.push_back({.box = {x - 10.0, 300, 1, 200}, .solid = true});
                ring.shoot();
                ring.play(10);
                QCOMPARE(ring.right().health, hasWall ? 100 : 95);
            }
        }
    }

    void noMoveHoldsAnOpponentForGood_data()
    {
        QTest::addColumn<bool>("shoots");
        QTest::addColumn<int>("pace");
        QTest::addColumn<int>("hitStop");
        for (const int pace : {1, 5}) {
            for (const int hitStop : {0, 8}) {
                QTest::addRow("blows every %d, stop %d", pace, hitStop) << false << pace << hitStop;
                QTest::addRow("shots every %d, stop %d", pace, hitStop) << true << pace << hitStop;
            }
        }
    }
    void noMoveHoldsAnOpponentForGood()
    {
        QFETCH(bool, shoots);
        QFETCH(int, pace);
        QFETCH(int, hitStop);
        Ring ring;
        const HitBox pin{.box = {-200, -200, 400, 400}, .damage = 0, .knockback = 0, .hitStopTicks = hitStop};
        Step blow{.duration = Ticks(pace), .hitBoxes = {pin}};
        ring.content.editClip({"left", "pellet"}, [&](Clip& clip) { clip.steps = {blow}; });
        if (shoots)
            blow = {.duration = Ticks(pace),
                    .events = {{.kind = EventKind::Spawn, .shot = "pellet", .offset = {0, -50}}}};
        ring.content.editClip({"left", "attack"}, [&](Clip& clip) {
            clip.steps = {blow};
            clip.repeat = 10'000;
        });
        ring.play(3, {Attack});
        QCOMPARE(ring.right().action.state, State::Hurt);
        while (ring.right().action.state != State::Dodge && ring.world.tick < 300)
            ring.play(1, {}, ring.world.tick % 4 == 0 ? Buttons{Dodge} : Buttons());
        QCOMPARE(ring.right().action.state, State::Dodge);
    }
};

SPROUT_SUITE(CombatTest, "sim")

} // namespace sprout

#include "CombatTest.moc"
