#include "gamecore/content/ClipJson.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/project/Project.h"
#include "gamecore/project/References.h"
#include "gamecore/repaint/Rematch.h"
#include "tests/gamecore/moves/Dojo.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace sprout {

/// Moves in projects, and what becomes of those of version 1.
class MoveFilesTest : public QObject {
    Q_OBJECT

    /// A project of version 1 that holds its own "pea", with the clips that that version's had, and `more` besides.
    Content openVersionOne(const Content& builtIn, const Json& more = Json::object())
    {
        Json sprite = entryToJson(*builtInContent()->sprites.find("pea"), {});
        sprite["clips"] = Json::array();
        for (const char* clip : {"idle", "attack", "run-attack", "down-attack", "air-attack", "down-air", "special"})
            sprite["clips"].push_back({{"id", clip}, {"name", clip}, {"steps", Json::parse(R"([{"frame": 0}])")}});
        Json project{{"format", "sproutbrawl-project"}, {"version", 1}, {"sprites", Json::array({sprite})}};
        project.update(more);
        return *projectFromText(formatJson(project), builtIn)->content;
    }

    static QString listOf(const Fighter& fighter)
    {
        QStringList moves;
        for (const Move& move : fighter.moves)
            moves << move.id.toString() + '=' + move.clip.toString();
        return moves.join(u' ');
    }

    static Content withNewMoves()
    {
        Content later = *builtInContent();
        later.fighters.edit("pea", [](Fighter& pea) {
            pea.moves[0].clip = "idle";
            pea.moves.push_back({.id = "upper", .aim = Aim::Up, .clip = "win"});
        });
        return later;
    }

private slots:
    void theSlotsOfVersionOneBecomeMovesThatBorrowAsTheyDid_data()
    {
        QTest::addColumn<QString>("states");
        QTest::addColumn<QString>("moves");
        QTest::newRow("one attack") << R"({"attack": "attack"})"
                                    << "attack=attack air-attack=attack special=attack air-special=attack";
        QTest::newRow("none") << "{}" << "attack=idle air-attack=idle special=idle air-special=idle";
        QTest::newRow("a deleted clip")
            << R"({"attack": "attack", "special": "gone", "down-air": "down-air"})"
            << "attack=attack air-attack=attack down-air=down-air special=attack air-special=attack";
        QTest::newRow("down beats running") << R"({"attack": "attack", "run-attack": "run-attack"})"
                                            << "attack=attack run-attack=run-attack down-attack=attack "
                                               "air-attack=attack special=attack air-special=attack";
    }
    void theSlotsOfVersionOneBecomeMovesThatBorrowAsTheyDid()
    {
        QFETCH(QString, states);
        const Json fighter{
            {"id", "own"}, {"name", "Own"}, {"sprite", "pea"}, {"states", Json::parse(states.toStdString())}};
        const Content content = openVersionOne(*builtInContent(), {{"fighters", Json::array({fighter})}});
        const Fighter& own = *content.fighters.find("own");
        QTEST(listOf(own), "moves");
        QVERIFY(content.strayKeys.isEmpty());
        QVERIFY(std::ranges::all_of(own.moves, &Move::mayLeaveLedge));
        QCOMPARE(own.findMove("special")->energy, 100);
    }

    void aCopyOfABuiltInSpriteKeepsItsFighterWhenThatGainsMoves()
    {
        const QString old = "attack=attack run-attack=run-attack down-attack=down-attack air-attack=air-attack "
                            "down-air=down-air special=special air-special=special";
        const Content later = withNewMoves();
        QCOMPARE(listOf(*openVersionOne(later).fighters.find("pea")), old);
        QVERIFY(!openVersionOne(later, Json::parse(R"({"deleted": {"fighters": ["pea"]}})")).fighters.find("pea"));

        // The same for a project that is saved now, and opened then.
        const QTemporaryDir folder;
        Content tuned = *builtInContent();
        tuned.editClip({"pea", "attack"}, [](Clip& clip) { clip.steps[0].armour = 1; });
        QVERIFY(saveProject(folder.path(), tuned, *builtInContent()));
        QVERIFY(*loadProject(folder.path(), later)->content->fighters.find("pea") == *tuned.fighters.find("pea"));
    }

    void aStepOfVersionOneKeepsItsChainAndItsPlaces()
    {
        Sprite sprite = paintedSprite("a");
        sprite.scale = 4;
        sprite.drawnFacingLeft = true;
        const Json json = Json::parse(R"({"id": "a", "name": "a", "steps": [{"frame": 0, "cancelInto": "b", "events": [
            {"kind": "spawn", "x": 20, "y": -32}, {"kind": "effect"}, {"kind": "spawn", "y": -400, "atTarget": true}]}]})");
        const Clip clip = clipFromJson(JsonNode(json), sprite);
        const Step& step = clip.steps[0];
        QVERIFY(step.branches == std::vector{Branch{.clip = "b"}});
        QVERIFY(std::ranges::equal(step.events, std::array{Anchor::Art, Anchor::Pivot, Anchor::Opponent}, {},
                                   &Event::from));
        QVERIFY(sprite.offsetOf(clip, step, step.events[0]) == Vector2(20, -32));
        QVERIFY(step.events[2].offset == Vector2(0, -400));
    }

    void everythingNewComesBackFromAProject()
    {
        Content content = *builtInContent();
        content.editClip({"pea", "attack"}, [](Clip& clip) {
            Step& step = clip.steps[0];
            step.points = {{"левая <рука>", {3.5, 4}}};
            step.branches = {{Trigger::Press, Outcome::GoToClip, "idle", MoveButton::Dodge, Aim::Back},
                             {Trigger::BeingHit, Outcome::AllowJump}};
            step.hitBoxes = {{.hitStunTicks = 0, .grabs = true, .point = "левая <рука>"}};
            step.events = {
                {.kind = EventKind::Custom, .name = "step", .value = "0.5"},
                {.kind = EventKind::Effect, .offset = {4, 5}},
                {.kind = EventKind::Effect, .offset = {4, 5}, .from = Anchor::Art},
                {.kind = EventKind::Effect, .from = Anchor::Point, .point = "левая <рука>", .follows = true}};
            step.holdTicks = 9;
            step.holdKnockback = 2;
        });
        content.fighters.edit("pea", [](Fighter& pea) {
            pea.moves.push_back(
                {"new", "New", MoveButton::Dodge, Aim::Up, Place::Air, "run", 30, 2, "land", true, true});
        });
        content.fighters.edit("cactus", [](Fighter& cactus) { cactus.moves.clear(); });
        QVERIFY(*projectFromText(projectToText(content, *builtInContent()), *builtInContent())->content == content);
    }

    void pointsAndPlacesMoveWithArtOnAGrownCanvas()
    {
        Sprite sprite = paintedSprite("run:a");
        sprite.clips[0].steps[0].points = {{"hand", {3, 4}}};
        sprite.clips[0].steps[0].events = {{.kind = EventKind::Spawn, .offset = {3, 4}, .from = Anchor::Art},
                                           {.kind = EventKind::Spawn, .offset = {3, 4}}};
        auto art = std::make_shared<Atlas>(*sprite.atlas);
        const Frame& old = sprite.atlas->frames[0];
        art->frames[0] = makeFrame(old.name, old.pixels, old.offset + QPoint(5, 2), {30, 18});
        const Step step = rematch(sprite, art).clips[0].steps[0];
        QVERIFY(step.points[0].place == Vector2(8, 6));
        QVERIFY(step.events[0].offset == Vector2(8, 6) && step.events[1].offset == Vector2(3, 4));
    }

    void checkNamesLoopsAndWhatIsMissing()
    {
        Content content = *builtInContent();
        content.editClip({"pea", "attack"}, [](Clip& clip) {
            clip.steps[0].branches = {
                {Trigger::Release, Outcome::GoToClip, "run"}, {.clip = "gone"}, {.clip = "attack"}};
            clip.steps[1].hitBoxes = {{.grabs = true, .point = "claw"}};
        });
        content.editClip({"pea", "run"},
                         [](Clip& clip) { clip.steps[0].branches = {{Trigger::Hit, Outcome::GoToClip, "attack"}}; });
        content.fighters.edit("pea", [](Fighter& pea) { pea.moves.push_back({.id = "twin", .clip = "lost"}); });
        QStringList messages;
        std::ranges::transform(checkReferences(content), std::back_inserter(messages), &Problem::message);
        QCOMPARE(messages.size(), 6);
        QCOMPARE(messages.filter("loops back").size(), 2);
        for (const char* named : {"clip \"gone\"", "point \"claw\"", "move twin: names the missing clip \"lost\"",
                                  "same input as Pod Shot"})
            QVERIFY2(messages.filter(named).size() == 1, qPrintable(messages.join(u'\n')));
    }
};

SPROUT_SUITE(MoveFilesTest, "moves")

} // namespace sprout

#include "MoveFilesTest.moc"
