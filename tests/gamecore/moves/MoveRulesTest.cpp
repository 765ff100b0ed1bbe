#include "gamecore/input/Bindings.h"
#include "gamecore/replay/Moment.h"
#include "gamecore/sim/cpu/Cpu.h"
#include "tests/gamecore/moves/Dojo.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

namespace sprout {

/// Moves, branches, holds, grabs and points, as the game plays them.
class MoveRulesTest : public QObject {
    Q_OBJECT

    using enum Button;

    static Step hitting(int ticks, HitBox hit, Step step = {})
    {
        hit.box = hit.box == Box() ? Dojo::reach : hit.box;
        step.hitBoxes = {hit};
        return frameOf(ticks, step);
    }

    static void addGrab(Dojo& dojo, Id fighter = "left")
    {
        dojo.setSpecial({frameOf(2),
                         hitting(2, {.damage = 0, .grabs = true, .point = "hand"},
                                 {.branches = {{Trigger::Hit, Outcome::GoToClip, "throw"}}}),
                         frameOf(20)},
                        fighter);
        dojo.addClip("throw",
                     {frameOf(10, {.points = {{"hand", {10, -150}}}}),
                      hitting(2, {.box = {-900, 0, 1, 1}, .damage = 7, .angle = 150}), frameOf(5)},
                     fighter);
    }

private slots:
    void theMostSpecificMoveWins()
    {
        const auto moveAfter = [](Buttons before, Buttons with, double energy = 0) {
            Dojo dojo;
            for (const auto& [id, aim] : {std::pair<Id, Aim>{"side", Aim::Side}, {"up", Aim::Up}, {"back", Aim::Back}})
                dojo.addMove({.id = id, .aim = aim});
            dojo.addMove({.id = "back-air", .aim = Aim::Back, .place = Place::Air});
            dojo.addMove({.id = "free", .button = MoveButton::Special});
            dojo.addMove({.id = "shove", .button = MoveButton::Dodge, .aim = Aim::Down});
            dojo.left().energy = energy;
            dojo.play(10, before);
            dojo.play(1, with);
            return dojo.move().toString();
        };
        QCOMPARE(moveAfter({}, {Attack}), "attack");
        QCOMPARE(moveAfter({}, {Right, Attack}), "side");
        QCOMPARE(moveAfter({}, {Left, Attack}), "back");
        QCOMPARE(moveAfter({}, {Right, Up, Attack}), "up");
        QCOMPARE(moveAfter({Right}, {Right, Attack}), "run-attack");
        QCOMPARE(moveAfter({Right}, {Right, Down, Attack}), "down-attack");
        QCOMPARE(moveAfter({Jump}, {Up, Attack}), "air-attack");
        QCOMPARE(moveAfter({Jump, Left}, {Left, Attack}), "air-attack"); // It turned as it took off.
        QCOMPARE(moveAfter({Jump}, {Left, Attack}), "back-air");
        QCOMPARE(moveAfter({}, {Special}, 99), "free");
        QCOMPARE(moveAfter({}, {Special}, 100), "special");
        QCOMPARE(moveAfter({}, {Down, Dodge}), "shove");
        QCOMPARE(moveAfter({}, {Dodge}), "");
    }

    void backCountsForAMomentAfterTurningAndKeepsTheOldFacing()
    {
        Dojo dojo;
        dojo.addMove({.id = "back", .aim = Aim::Back});
        dojo.play(2, {Left});
        dojo.play(1, {Left, Attack});
        QCOMPARE(dojo.move(), Id("back"));
        QCOMPARE(dojo.left().body.facing, Facing::Right);
    }

    void upJumpsAfterAMomentInWhichItCanBecomeAnUpAttack()
    {
        KeyState keys;
        keys.press(Qt::Key_W);
        QCOMPARE(Bindings().inputOf(0, keys, true).pressed, (Buttons{Up, Jump}));
        QCOMPARE(Bindings().inputOf(0, keys, false).pressed, Buttons{Up});

        for (int wait = 0; wait <= 5; ++wait) {
            Dojo dojo;
            dojo.addMove({.id = "up", .aim = Aim::Up});
            dojo.play(wait, {Up, Jump});
            dojo.play(1, {Up, Jump, Attack});
            QCOMPARE(dojo.move(), wait <= 4 ? Id("up") : Id("air-attack"));
            dojo.playUntilFree({Up, Jump});
            QCOMPARE(dojo.left().isGrounded(), wait <= 4);
        }
        for (const bool hasUpMove : {false, true}) {
            Dojo dojo;
            if (hasUpMove)
                dojo.addMove({.id = "up", .aim = Aim::Up});
            dojo.play(1, hasUpMove ? Buttons{Jump} : Buttons{Up, Jump});
            QCOMPARE(dojo.left().action.state, State::Jump);
        }
    }

    void aMoveSpendsItsCostAndItsUsesUntilItLands()
    {
        Dojo dojo;
        dojo.addMove({.id = "flap", .button = MoveButton::Special, .place = Place::Air, .energy = 20, .usesPerJump = 2},
                     {frameOf(2)});
        dojo.left().energy = 90;
        for (const double energyLeft : {50, 10}) {
            Ring::lift(dojo.left(), {500, -300});
            for (int press = 0; press < 3; ++press) {
                dojo.play(1, {Special});
                dojo.play(9);
            }
            QCOMPARE(dojo.left().energy, energyLeft);
            dojo.playUntil([&] { return dojo.left().isGrounded(); });
        }
    }

    void aHelplessFighterCanOnlyDriftUntilItsLandingClipHasPlayed()
    {
        Dojo dojo;
        dojo.addClip("thud", {frameOf(12)});
        dojo.addMove({.id = "leap", .button = MoveButton::Special, .landingClip = "thud", .leavesHelpless = true},
                     {frameOf(4, {.events = {{.kind = EventKind::Impulse, .velocity = {0, -900}}}})});
        dojo.play(6, {Special});
        dojo.play(9, {Left, Jump, Attack, Dodge});
        QCOMPARE(dojo.left().action.state, State::Helpless);
        QVERIFY(dojo.left().body.velocity.x < 0);
        dojo.playUntil([&] { return dojo.left().isGrounded(); });
        QCOMPARE(dojo.playUntilFree(), 13);
    }

    void landingPlaysTheLandingClipUnlessTheFrameSaysOtherwise()
    {
        for (const bool hasBranch : {false, true}) {
            Dojo dojo;
            dojo.addClip("thud", {frameOf(12)});
            dojo.addClip("roll", {frameOf(3)});
            Step falling = frameOf(90);
            falling.branches.resize(hasBranch ? 1 : 0, {Trigger::Landing, Outcome::GoToClip, "roll"});
            dojo.addMove({.id = "drop", .button = MoveButton::Special, .place = Place::Air, .landingClip = "thud"},
                         {falling});
            Ring::lift(dojo.left(), {500, 400});
            dojo.playUntil([&] { return dojo.left().isGrounded(); }, {Special});
            dojo.play(1);
            QCOMPARE(dojo.clip(), hasBranch ? Id("roll") : Id("thud"));
        }
    }

    void aMoveStopsAtALedgeUnlessItMayLeave()
    {
        for (const bool mayLeave : {false, true}) {
            Dojo dojo;
            dojo.addMove(
                {.id = "rush", .button = MoveButton::Special, .mayLeaveLedge = mayLeave},
                {frameOf(20, {.events = {{.kind = EventKind::Impulse, .velocity = {900, 0}}}, .gravityScale = 0})});
            dojo.left().body.position.x = Ring::floor.right() - 20;
            dojo.play(19, {Special});
            QCOMPARE(dojo.left().isGrounded(), !mayLeave);
        }
    }

    void onlyAHitOpensItsCancels()
    {
        for (const Button button : {Jump, Attack}) {
            for (const bool hits : {false, true}) {
                Dojo dojo;
                dojo.setSpecial({hitting(2, {}), frameOf(30, {.branches = {{Trigger::Hit, Outcome::AllowJump},
                                                                           {Trigger::Hit, Outcome::AllowMove}}})});
                dojo.right().body.position.x += hits ? 0 : 300;
                dojo.play(10, {Special});
                dojo.play(2, {Special, button});
                QCOMPARE(dojo.clip() != Id("own"), hits);
                QCOMPARE(dojo.left().isGrounded(), !hits || button != Jump);
            }
        }
    }

    void aLinkCanAskForADirection()
    {
        for (const bool isUp : {false, true}) {
            Dojo dojo;
            dojo.setSpecial({frameOf(20, {.branches = {{.clip = "dodge", .aim = Aim::Up}, {.clip = "attack"}}})});
            dojo.play(2, {Special});
            dojo.play(1, isUp ? Buttons{Up, Attack} : Buttons{Attack});
            QCOMPARE(dojo.clip(), isUp ? Id("dodge") : Id("attack"));
        }
    }

    void lettingGoTakesAReleaseBranch()
    {
        Dojo dojo;
        dojo.setSpecial({frameOf(60, {.branches = {{Trigger::Release, Outcome::GoToClip, "attack"}}})});
        dojo.play(30, {Special});
        QCOMPARE(dojo.clip(), Id("own"));
        dojo.play(1);
        QCOMPARE(dojo.clip(), Id("attack"));
    }

    void aHoldDelaysAndScalesTheHitUpToItsLimit_data()
    {
        QTest::addColumn<int>("pressTicks");
        QTest::addColumn<int>("hitTick");
        QTest::addColumn<int>("damage");
        QTest::newRow("a tap") << 1 << 5 << 10;
        QTest::newRow("half") << 19 << 20 << 15;
        QTest::newRow("too long") << 200 << 35 << 20;
    }
    void aHoldDelaysAndScalesTheHitUpToItsLimit()
    {
        QFETCH(int, pressTicks);
        Dojo dojo;
        dojo.setSpecial({frameOf(4, {.holdTicks = 30, .holdDamage = 2, .holdKnockback = 3}),
                         hitting(2, {.damage = 10, .angle = 0}), frameOf(9)});
        int tick = 0;
        for (; dojo.right().health == 100 && tick < 100; ++tick)
            dojo.play(1, tick < pressTicks ? Buttons{Special} : Buttons());
        QTEST(tick, "hitTick");
        const int damage = 100 - dojo.right().health;
        QTEST(damage, "damage");
        QCOMPARE(qRound(dojo.right().body.velocity.x), qRound(300 * (1 + damage / 100.0) * (damage / 5.0 - 1)));
    }

    void aHoldOnTheLastFrameKeepsTheMoveGoingAndChargesItsShots()
    {
        Dojo last;
        last.setSpecial({frameOf(4, {.holdTicks = 30})});
        last.play(1, {Special});
        QCOMPARE(last.playUntilFree({Special}), 34);

        Dojo dojo;
        dojo.setSpecial({frameOf(1, {.holdTicks = 5, .holdDamage = 3}),
                         frameOf(1, {.events = {{.kind = EventKind::Spawn, .shot = "pellet", .offset = {0, -50}}}})});
        dojo.play(30, {Special});
        QCOMPARE(dojo.right().health, 85);
    }

    void hitStunCanBeSet()
    {
        for (const auto& [set, ticks] : {std::pair{HitBox::automaticHitStun, 16}, {40, 40}}) {
            Dojo dojo;
            dojo.editPunch([stun = set](HitBox& hit) { hit.hitStunTicks = stun; });
            dojo.punch();
            QCOMPARE(dojo.right().status.stunTicks, ticks);
        }
    }

    void aCounterTakesNoHarmTurnsAndStrikesBack()
    {
        Dojo dojo;
        dojo.setSpecial({frameOf(20, {.branches = {{Trigger::BeingHit, Outcome::GoToClip, "attack"}}})});
        dojo.left().body.facing = Facing::Left;
        dojo.play(25, {Special}, {Attack});
        QCOMPARE(dojo.left().health, 100);
        QCOMPARE(dojo.right().health, 100 - Ring::damage);
    }

    void aGrabHoldsAtItsPointThroughACounterUntilTheThrow()
    {
        Dojo dojo;
        addGrab(dojo);
        dojo.setSpecial({frameOf(20, {.armour = 50, .branches = {{Trigger::BeingHit, Outcome::GoToClip, "attack"}}})},
                        "right");
        dojo.play(10, {Special}, {Special});
        dojo.play(2, {}, {Jump, Attack});
        QCOMPARE(dojo.right().action.state, State::Grabbed);
        QVERIFY(bodyAt(dojo.right().body.position, Fighter()).centre() ==
                dojo.left().body.position + Vector2(10, -150));
        dojo.playUntil([&] { return dojo.right().action.state == State::Hurt; });
        QCOMPARE(dojo.right().health, 93);
        QVERIFY(dojo.right().body.velocity.x < 0);
    }

    void aGrabEndsWithItsMoveOrItsTimeAndTwoCancelOut()
    {
        for (const int holderTicks : {20, 500}) {
            Dojo dojo;
            dojo.setSpecial({hitting(1, {.hitStopTicks = 0, .grabs = true}), frameOf(holderTicks)});
            dojo.play(1, {Special});
            QCOMPARE(dojo.playUntil([&] { return dojo.right().isFree(); }), std::min(holderTicks + 2, 121));
        }
        Dojo dojo;
        addGrab(dojo);
        addGrab(dojo, "right");
        dojo.play(8, {Special}, {Special});
        QVERIFY(dojo.left().isInMove() && dojo.right().isInMove());
    }

    void whatIsPlacedOnTheArtStaysOnIt()
    {
        for (const Event& shot :
             {Event{.kind = EventKind::Spawn, .shot = "pellet", .offset = {12, 4}, .from = Anchor::Art},
              Event{.kind = EventKind::Spawn, .shot = "pellet", .from = Anchor::Point, .point = "hand"}}) {
            for (const bool isDrawnLeft : {false, true}) {
                Dojo dojo;
                dojo.setSpecial({frameOf(1, {.pivot = {8, 14}, .events = {shot}, .points = {{"hand", {12, 4}}}})});
                dojo.content.sprites.edit("left", [&](Sprite& sprite) {
                    sprite.scale = 3;
                    sprite.drawnFacingLeft = isDrawnLeft;
                });
                dojo.play(1, {Special});
                QVERIFY(dojo.world.actors.at(2).body.position ==
                        dojo.left().body.position + Vector2(isDrawnLeft ? -12 : 12, -30));
            }
        }
    }

    void anEffectCanFollowAPoint()
    {
        for (const bool follows : {false, true}) {
            Dojo dojo;
            const Event glow{.kind = EventKind::Effect,
                             .effect = {"left", "attack"},
                             .from = Anchor::Point,
                             .point = "hand",
                             .follows = follows};
            dojo.setSpecial({frameOf(2, {.events = {glow}, .points = {{"hand", {5, -5}}}}),
                             frameOf(1, {.points = {{"hand", {30, -40}}}}), frameOf(9)});
            Moment moment = makeMoment(dojo.world, dojo.level, {{}, {}});
            for (int tick = 0; tick < 6; ++tick)
                advance(moment, {Input{{}, {Special}}}, dojo.level, dojo.content);
            QVERIFY(moment.effects.at(0).place ==
                    dojo.left().body.position + (follows ? Vector2(30, -40) : Vector2(5, -5)));
        }
    }

    void loopsEndAndMissingClipsArePassedOver()
    {
        Dojo dojo;
        dojo.setSpecial({frameOf(2, {.branches = {{Trigger::Release, Outcome::GoToClip, "gone"},
                                                  {Trigger::Release, Outcome::GoToClip, "own"}}})});
        dojo.play(1, {Special});
        QCOMPARE(dojo.playUntilFree(), mostAutomaticBranches + 2);
        dojo.content.fighters.edit("left", [](Fighter& fighter) {
            fighter.moves.push_back({.id = "lost", .aim = Aim::Side, .clip = "gone", .landingClip = "gone"});
        });
        dojo.play(1, {Right, Attack});
        QCOMPARE(dojo.move(), Id("attack"));
    }

    void theCpuFindsEveryKindOfMoveInTheData()
    {
        Dojo dojo{Ring({.lives = 0, .countdown = false})};
        addGrab(dojo);
        dojo.addClip("second", {hitting(3, {}), frameOf(9)});
        dojo.addClip("riposte", {hitting(3, {}), frameOf(9)});
        dojo.addMove({.id = "first"},
                     {frameOf(3), hitting(3, {.knockback = 60}), frameOf(12, {.branches = {{.clip = "second"}}})});
        dojo.addMove({.id = "upper", .aim = Aim::Up},
                     {frameOf(3), hitting(3, {.box = {-60, -200, 140, 170}, .angle = 85}),
                      frameOf(25, {.branches = {{Trigger::Hit, Outcome::AllowJump}}})});
        dojo.addMove({.id = "heavy", .aim = Aim::Side},
                     {frameOf(6, {.holdTicks = 40}), hitting(3, {.damage = 14}), frameOf(12)});
        dojo.addMove({.id = "counter", .button = MoveButton::Special, .aim = Aim::Down},
                     {frameOf(25, {.branches = {{Trigger::BeingHit, Outcome::GoToClip, "riposte"}}})});
        dojo.content.editClip({"right", "attack"}, [](Clip& clip) { clip.steps[0].duration = Ticks(22); });
        std::array cpus{Cpu(Controller::Hard, Random(1)), Cpu(Controller::Normal, Random(2))};
        std::set<QString> seen;
        for (int tick = 0; tick < 4 * 60 * ticksPerSecond; ++tick) {
            const Action before = dojo.left().action;
            advance(dojo.world,
                    {cpus[0].think(dojo.world, 0, dojo.level, dojo.content),
                     cpus[1].think(dojo.world, 1, dojo.level, dojo.content)},
                    dojo.level, dojo.content);
            seen.insert(dojo.left().action.heldTicks > 0 ? "a hold" : dojo.clip().toString());
            if (before.clip.clip == Id("upper") && before.stateAge < 25 && dojo.left().action.state == State::Jump)
                seen.insert("a jump cancel");
        }
        for (const char* wanted : {"second", "upper", "a jump cancel", "a hold", "throw", "riposte"})
            QVERIFY2(seen.contains(wanted), wanted);
    }

    void theCpuRecoversWithAMoveThatRises()
    {
        for (const bool hasMove : {false, true}) {
            Dojo dojo;
            if (hasMove)
                dojo.addMove({.id = "rise",
                              .button = MoveButton::Special,
                              .aim = Aim::Up,
                              .place = Place::Air,
                              .leavesHelpless = true},
                             {frameOf(10, {.events = {{.kind = EventKind::Impulse, .velocity = {0, -1300}}}})});
            Ring::lift(dojo.left(), {60, 640});
            dojo.left().control.airJumpsUsed = 1;
            Cpu cpu(Controller::Normal, Random(1));
            for (int tick = 0; tick < 200 && dojo.left().isAlive() && !dojo.left().isGrounded(); ++tick)
                advance(dojo.world, {cpu.think(dojo.world, 0, dojo.level, dojo.content)}, dojo.level, dojo.content);
            QCOMPARE(dojo.left().isGrounded(), hasMove);
        }
    }
};

SPROUT_SUITE(MoveRulesTest, "moves sim")

} // namespace sprout

#include "MoveRulesTest.moc"
