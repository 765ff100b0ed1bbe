#include "gamecore/moves/MoveData.h"

#include "gamecore/moves/Performance.h"
#include "gamecore/replay/Session.h"
#include "tests/app/cli/Program.h"
#include "tests/gamecore/moves/Dojo.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <set>

namespace sprout {

/// Frame data, and moves performed on a dummy.
class MoveDataTest : public QObject {
    Q_OBJECT

    static MoveData dataOf(const Dojo& dojo, Id move)
    {
        const Fighter& fighter = *dojo.content.fighters.find("left");
        return measure(fighter, *fighter.findMove(move), dojo.content);
    }

    /// The clips that 1P plays in the take of its move, and the health that 2P is left with.
    static std::pair<std::set<Id>, int> takeOf(Dojo dojo, Id move)
    {
        dojo.content.stages.put({.id = "ring", .platforms = {{.box = {200, 516, 880, 100}, .solid = true}}});
        const auto content = std::make_shared<const Content>(dojo.content);
        const MatchSetup setup{{{"left"}, {"right"}}, "ring"};
        const Performance performance =
            stagePerformance(setup, *content->fighters.find("left")->findMove(move), content, FollowThrough::Yes);
        Session session(startOf(setup, content));
        session.perform(performance.start, performance.buttons);
        std::set<Id> clips;
        for (const Record& record : session.take()->records())
            clips.insert(record.moment.world.actors[0].action.clip.clip);
        return {clips, session.take()->records().back().moment.world.actors[1].health};
    }

private slots:
    void theTimesAreThoseOfTheClipAndTheAdvantageThatOfPlay()
    {
        Dojo dojo;
        // 16 ticks of stun, against the 2 active and 14 of recovery that are left after the hit.
        QVERIFY(dataOf(dojo, "attack") == (MoveData{MoveKind::Strike, 3, 3, 14, Ring::damage, 0}));
        dojo.editPunch([](HitBox& hit) { hit.hitStunTicks = 30; });
        QCOMPARE(dataOf(dojo, "attack").onHit, 14);
        dojo.punch();
        const int own = dojo.playUntilFree();
        QVERIFY(own > 0);
        QCOMPARE(dojo.playUntil([&] { return dojo.right().isFree(); }), 14);
    }

    void eachKindIsTold()
    {
        Dojo dojo;
        dojo.addMove({.id = "grab"},
                     {frameOf(5), frameOf(2, {.hitBoxes = {{.box = Dojo::reach, .grabs = true}}}), frameOf(9)});
        dojo.addMove(
            {.id = "counter"},
            {frameOf(4), frameOf(10, {.branches = {{Trigger::BeingHit, Outcome::GoToClip, "attack"}}}), frameOf(9)});
        dojo.addMove({.id = "taunt"}, {frameOf(40)});
        QCOMPARE(dataOf(dojo, "grab").kind, MoveKind::Grab);
        QCOMPARE(dataOf(dojo, "special").kind, MoveKind::Shot);
        QCOMPARE(dataOf(dojo, "special").damage, 5);
        QVERIFY(dataOf(dojo, "taunt") == (MoveData{MoveKind::Other, 0, 0, 40}));
        QVERIFY(dataOf(dojo, "counter") == (MoveData{MoveKind::Other, 4, 10, 9}));
    }

    void everyBuiltInMoveIsPerformedOnTheDummyOnEveryStage()
    {
        const ContentPtr& content = builtInContent();
        for (const Id id : std::array<Id, 4>{"pea", "sunflower", "cactus", "pumpkin"}) {
            const Fighter& fighter = *content->fighters.find(id);
            for (const Move& move : fighter.moves) {
                const QByteArray name = ClipRef{id, move.id}.toString().toUtf8();
                QVERIFY2(measure(fighter, move, *content).onHit, name);
                for (const Id stage : std::array<Id, 3>{"meadow", "greenhouse", "moonpond"}) {
                    const Performance performance =
                        stagePerformance({{{id}, {"pea"}}, stage}, move, content, FollowThrough::Yes);
                    QVERIFY2(performance.starts && performance.connects, name + " on " + stage.toString().toUtf8());
                }
            }
        }
    }

    void aTakeGoesThroughChainsHoldsCountersAndReachesOverhead()
    {
        Dojo dojo;
        const Step hit = frameOf(2, {.hitBoxes = {{.box = Dojo::reach, .damage = 10, .knockback = 20}}});
        dojo.addClip("second", {hit, frameOf(9, {.branches = {{.clip = "first"}}})});
        dojo.addMove({.id = "first"}, {hit, frameOf(9, {.branches = {{.clip = "second"}}})});
        dojo.addMove({.id = "heavy", .aim = Aim::Side},
                     {frameOf(3), frameOf(3, {.holdTicks = 20, .holdDamage = 3}), hit});
        dojo.addMove({.id = "upper", .aim = Aim::Up},
                     {frameOf(3), frameOf(2, {.hitBoxes = {{.box = {-20, -190, 40, 40}}}})});
        dojo.addMove({.id = "back", .aim = Aim::Back, .place = Place::Air},
                     {frameOf(3), frameOf(2, {.hitBoxes = {{.box = {-90, -60, 40, 40}}}})});
        dojo.addMove({.id = "counter", .button = MoveButton::Special},
                     {frameOf(6), frameOf(6, {.branches = {{Trigger::BeingHit, Outcome::GoToClip, "attack"}}})});
        QVERIFY(takeOf(dojo, "first").first.contains("second"));
        QCOMPARE(takeOf(dojo, "first").second, 80);
        QCOMPARE(takeOf(dojo, "heavy").second, 70);
        QCOMPARE(takeOf(dojo, "upper").second, 92);
        QCOMPARE(takeOf(dojo, "back").second, 92);
        QCOMPARE(takeOf(dojo, "counter").second, 100 - Ring::damage);
    }

    void theFightGoesOnFromWhereItWasAfterAPerformance()
    {
        const ContentPtr& content = builtInContent();
        const MatchSetup setup{{{"cactus"}, {"pea"}}, "meadow"};
        Session session(startOf(setup, content));
        for (int tick = 0; tick < 20; ++tick)
            session.update({});
        const World before = session.shown().moment.world;
        const Performance performance =
            stagePerformance(setup, content->fighters.find("cactus")->moves[0], content, FollowThrough::Yes);
        session.perform(performance.start, performance.buttons);
        QCOMPARE(session.take()->records().size(), performance.buttons.size() + 1);
        session.endTake();
        QVERIFY(session.shown().moment.world == before);
    }

    void theCommandPrintsTheFrameData()
    {
        const ProgramOutcome outcome = runProgram("moves Tuco --json", ".");
        QCOMPARE(outcome.code, 0);
        const Fighter& fighter = *builtInContent()->fighters.find("cactus");
        const QJsonArray moves = QJsonDocument::fromJson(outcome.out)["moves"].toArray();
        QCOMPARE(std::size_t(moves.size()), fighter.moves.size());
        const MoveData data = measure(fighter, *fighter.findMove("down-air"), *builtInContent());
        QCOMPARE(moves[4].toObject(), (QJsonObject{{"id", "down-air"},
                                                   {"name", builtInContent()->findClip({"cactus", "down-air"})->name},
                                                   {"input", "Down + Attack"},
                                                   {"place", "air"},
                                                   {"kind", "strike"},
                                                   {"startup", data.startup},
                                                   {"active", data.active},
                                                   {"recovery", data.recovery},
                                                   {"damage", data.damage},
                                                   {"onHit", data.onHit.value_or(999)}}));
        QVERIFY(runProgram("moves cactus", ".").out.contains("Prickly Jab"));
        QCOMPARE(runProgram("moves nobody", ".").code, 2);
        QCOMPARE(runProgram("moves", ".").code, 2);
    }
};

SPROUT_SUITE(MoveDataTest, "moves")

} // namespace sprout

#include "MoveDataTest.moc"
