#include "gamecore/project/guess/FighterGuess.h"
#include "gamecore/replay/History.h"
#include "gamecore/scenes/base/Roster.h"
#include "tests/gamecore/sim/Ring.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <set>

namespace sprout {

/// Quick checks. How strong and how fair the CPU is takes thousands of matches, which scripts/balance plays.
class CpuTest : public QObject {
    Q_OBJECT

    using enum Controller;

    static void addFighterRows()
    {
        QTest::addColumn<QString>("id");
        for (const Id id : playableFighters(*builtInContent()))
            QTest::newRow(qPrintable(id.toString())) << id.toString();
    }
    static Id fighterOfRow()
    {
        QFETCH(QString, id);
        return *Id::parse(id);
    }

private slots:
    void hardBeatsAHammererAndEasyBeatsAStander_data() { addFighterRows(); }
    void hardBeatsAHammererAndEasyBeatsAStander()
    {
        for (const std::array controllers : {std::array{Hard, Hammers}, std::array{Easy, Stands}})
            QCOMPARE(
                playOut({{{fighterOfRow(), controllers[0]}, {"cactus", controllers[1]}}, "meadow"}, builtInContent())
                    .versus()
                    .winner,
                0);
    }

    void itRecoversFromEitherSideOfEveryStage_data() { addFighterRows(); }
    void itRecoversFromEitherSideOfEveryStage()
    {
        const Content& content = *builtInContent();
        for (const Id stage : arenas(content)) {
            const LevelPtr level = makeLevel(*content.stages.find(stage));
            const Box island = level->platforms.front().box;
            for (const double x : {island.x - 200, island.right() + 200}) {
                Moment moment =
                    startOf({{{fighterOfRow(), Easy}, {"pea", Stands}}, stage, {.countdown = false}}, builtInContent())
                        .moment;
                Ring::lift(moment.world.actors[0], {x, island.y + 40});
                while (!moment.world.actors[0].isGrounded() && moment.world.tick < 200)
                    advance(moment, decideInputs(moment, {}, *level, content), *level, content);
                QVERIFY(moment.world.actors[0].isGrounded() && moment.world.scores[0].falls == 0);
            }
        }
    }

    void itDodgesAndUsesItsSpecial_data() { addFighterRows(); }
    void itDodgesAndUsesItsSpecial()
    {
        const Content& content = *builtInContent();
        const LevelPtr level = makeLevel(*content.stages.find("meadow"));
        Moment moment = startOf({{{fighterOfRow(), Hard}, {"pea", Normal}}, "meadow"}, builtInContent()).moment;
        std::set<State> wanted{State::Jump, State::Dodge, State::Move};
        while (!wanted.empty() && moment.world.phase != Phase::Over && moment.world.tick < longestMatchTicks) {
            advance(moment, decideInputs(moment, {}, *level, content), *level, content);
            if (const Actor& actor = moment.world.actors[0]; !actor.isInMove() || !actor.action.move.earnsEnergy)
                wanted.erase(actor.action.state);
        }
        QVERIFY(wanted.empty());
    }

    void itCannotReactWithinAFifthOfASecond()
    {
        int reactions = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            std::array<Ring, 2> rings;
            std::array cpus{Cpu(Hard, Random(seed)), Cpu(Hard, Random(seed))};
            const int shotAt = 20 + int(seed);
            for (Ring& ring : rings) {
                ring.left().body.position.x = 400;
                ring.right().body.position.x = 1000;
            }
            bool differs = false;
            for (int tick = 0; tick < shotAt + 50 && !differs; ++tick) {
                rings[1].left().energy = fullEnergy;
                for (std::size_t index = 0; index < rings.size(); ++index) {
                    Ring& ring = rings[index];
                    ring.play(1, index == 1 && tick == shotAt ? Buttons{Button::Special} : Buttons(),
                              cpus[index].think(ring.world, 1, ring.level, ring.content).held);
                }
                differs = rings[0].inputs[1] != rings[1].inputs[1];
                QVERIFY(!differs || Ticks(tick - shotAt) >= 200ms);
            }
            reactions += int(differs);
        }
        QVERIFY(reactions >= 10);
    }

    void fourOfThemFinishAMatch()
    {
        const World end =
            playOut({{{"pea", Hard}, {"cactus", Hard}, {"pea", Hard}, {"pumpkin", Hard}}, "meadow"}, builtInContent());
        QVERIFY(end.isGameOver() && end.versus().winner);
        QCOMPARE(std::ranges::count(end.scores, 0, &Score::lives), 3);
        QCOMPARE(std::ranges::count(end.scores, 0, &Score::hitsLanded), 0);
    }

    void itPlaysAnImportedFighter()
    {
        for (const char* art : {"idle:a run:bc attack:def", "idle:a"}) {
            Content content = *builtInContent();
            const Sprite sprite = paintedSprite(art);
            const Id imported = addFighter(content, sprite, guessCasting(sprite));
            QCOMPARE(
                playOut({{{imported, Hard}, {"pea", Easy}}, "greenhouse"}, std::make_shared<const Content>(content))
                    .versus()
                    .winner,
                0);
        }
    }
};

SPROUT_SUITE(CpuTest, "sim")

} // namespace sprout

#include "CpuTest.moc"
