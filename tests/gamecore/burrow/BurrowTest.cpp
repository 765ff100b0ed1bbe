#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/sim/Advance.h"
#include "gamecore/sim/modes/BurrowRules.h"
#include "gamecore/sim/modes/Floors.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/SceneName.h"
#include "tests/support/Suite.h"

namespace sprout {
namespace {

constexpr int hallFloor = 12; ///< The row of air that things stand in.

/// A run in one long, flat hall, which a test furnishes before it begins.
struct HallRig {
    HallRig()
    {
        cave.tiles.fill({1, 1, 98, hallFloor}, Tile::Air);
        cave.lastRoom = boxOfTiles({80, 1, 19, hallFloor + 1});
    }
    static Vector2 at(int column) { return footOf({column, hallFloor}); }
    void begin()
    {
        level = {.platforms = cave.tiles.platforms(), .bounds = boxOfTiles(cave.tiles.rect()), .cave = cave};
        world = beginRun("pea", level, content);
    }
    void play(int ticks)
    {
        for (; ticks > 0; --ticks)
            advance(world, {}, level, content);
    }
    Actor& hero() { return world.actors.front(); }
    int fullHealth() const { return content.fighters.find("pea")->health; }

    Content content = *builtInContent();
    Cave cave{.tiles = TileMap({100, 16}), .start = at(10), .goal = at(90)};
    Level level;
    World world;
};

/// The whole game, on Burrow's first screen.
struct BurrowRig : Host, Speaker {
    BurrowRig()
    {
        game.source().setContent(builtInContent());
        game.flow().showBurrowStart();
    }
    void showEditor() override {}
    void quit() override {}
    void settingsChanged() override { stored = game.settings(); }
    void rumble(std::size_t /*player*/, double /*strength*/) override {}
    void play(const Sound& /*sound*/, double /*pan*/) override {}
    void playMusic(Id id) override { song = id; }
    void setVolumes(double /*music*/, double /*effects*/) override {}

    void wait(int ticks)
    {
        for (; ticks > 0; --ticks)
            game.tick();
    }
    void tap(std::initializer_list<Key> keys)
    {
        for (const Key key : keys) {
            game.keys().press(key);
            game.keys().release(key);
            wait(12);
        }
    }
    const Record& shown() const { return game.session()->shown(); }
    const World& world() const { return shown().moment.world; }
    void change(const std::function<void(World&)>& edit)
    {
        game.session()->amend([&](Moment& now) { edit(now.world); });
    }
    void leaveByTheExit()
    {
        change([this](World& next) {
            next.actors.front().body.position = shown().level->cave->goal;
            next.run().hatched.set();
        });
        wait(descentTicks + 4);
    }

    Settings stored;
    Id song;
    Game game{*this, *this};
};

} // namespace

class BurrowTest : public QObject {
    Q_OBJECT

private slots:
    void everyPestWarnsBeforeItHurts_data()
    {
        QTest::addColumn<int>("role");
        QTest::addColumn<int>("column");
        QTest::newRow("walker") << int(Role::Walker) << 18;
        QTest::newRow("flier") << int(Role::Flier) << 18;
        QTest::newRow("near spitter") << int(Role::Spitter) << 15;
        QTest::newRow("far spitter") << int(Role::Spitter) << 20;
        QTest::newRow("boss") << int(Role::Boss) << 18;
    }
    void everyPestWarnsBeforeItHurts()
    {
        QFETCH(int, role);
        QFETCH(int, column);
        HallRig rig;
        rig.cave.nests = {{Role(role), HallRig::at(column)}};
        rig.cave.lastRoom = boxOfTiles(rig.cave.tiles.rect());
        rig.begin();
        int warnedAt = 0;
        while (rig.hero().health == rig.fullHealth() && rig.world.tick < 600) {
            if (std::ranges::count(advance(rig.world, {}, rig.level, rig.content).sounds, Id("pest-warn"),
                                   &SoundCue::sound))
                warnedAt = rig.world.tick;
        }
        QVERIFY(rig.hero().health < rig.fullHealth());
        QVERIFY(rig.hero().status.safeTicks > 0);
        QVERIFY(warnedAt > 0 && Ticks(rig.world.tick - warnedAt) >= 400ms);
    }

    void farPestsAreNotInTheWorldOrSleep()
    {
        HallRig rig;
        rig.cave.nests = {{Role::Walker, HallRig::at(60)}};
        rig.begin();
        rig.play(10);
        QCOMPARE(rig.world.actors.size(), 1U);
        rig.hero().body.position = HallRig::at(45);
        rig.play(10);
        rig.hero().body.position = HallRig::at(10);
        const Actor pest = rig.world.actors.at(1);
        rig.play(100);
        QCOMPARE(rig.world.actors.at(1).body.position, pest.body.position);
    }

    void theExitOpensWhenItsGuardIsBeatenAndTheGuardLeavesWithItsClip()
    {
        HallRig rig;
        rig.cave.start = HallRig::at(88);
        rig.cave.nests = {{Role::Spitter, HallRig::at(97)}};
        rig.cave.tiles.fill({96, hallFloor, 3, 1}, Tile::Thorns);
        rig.begin();
        rig.play(2);
        rig.hero().body.position = rig.cave.goal;
        rig.play(10);
        QCOMPARE(rig.world.phase, Phase::Fighting);
        while (rig.world.actors.at(1).isAlive() && rig.world.tick < 600)
            rig.play(1);
        QVERIFY(rig.world.run().goesOn());
        rig.play(20);
        QCOMPARE(rig.world.run().pestsBeaten, 0);
        rig.play(60);
        QCOMPARE(rig.world.run().pestsBeaten, 1);
        QVERIFY(std::ranges::none_of(rig.world.actors, &Actor::isPest));
    }

    void aBerryWaitsUntilItIsNeededAndDewCountsOnce()
    {
        HallRig rig;
        rig.cave.pickups = {{PickupKind::Berry, rig.cave.start}, {PickupKind::Dew, rig.cave.start}};
        rig.begin();
        rig.play(10);
        QCOMPARE(rig.world.run().dew, 1);
        QVERIFY(rig.hero().energy > 0);
        rig.hero().health = 10;
        rig.play(10);
        QCOMPARE(rig.hero().health, 10 + qRound(rig.fullHealth() * 0.3));
    }

    void thornsHurtOnceAndThrowThePlayerUp()
    {
        HallRig rig;
        rig.cave.tiles.fill({10, hallFloor, 1, 1}, Tile::Thorns);
        rig.begin();
        rig.play(15);
        QCOMPARE(rig.hero().health, rig.fullHealth() - 8);
        QVERIFY(rig.hero().body.position.y < rig.cave.start.y - tileSide);
    }

    void theBossCallsHelpAtHalfHealth()
    {
        const Content& content = *builtInContent();
        const LevelPtr lair = makeFloor(0, lairDepth);
        World world = beginRun("pea", *lair, content);
        for (int tick = 0; tick < 30; ++tick)
            advance(world, {}, *lair, content);
        QCOMPARE(world.actors.size(), 2U);
        world.actors[1].health /= 2;
        advance(world, {}, *lair, content);
        QCOMPARE(world.actors.size(), 4U);
    }

    void pestsAndTheCavesArtMayBeDeletedMidRun()
    {
        BurrowRig rig;
        rig.tap({Qt::Key_Return});
        rig.leaveByTheExit();
        const LevelPtr floor = rig.shown().level;
        rig.change([&](World& world) { world.actors.front().body.position = floor->cave->nests.front().feet; });
        rig.wait(5);
        QVERIFY(std::ranges::any_of(rig.world().actors, &Actor::isPest));
        Content bare = *builtInContent();
        bare.sprites.remove("cave");
        for (const Id pest : {Id("beetle"), Id("wasp"), Id("slug"), Id("mole")})
            bare.fighters.remove(pest);
        rig.game.source().setContent(std::make_shared<const Content>(bare));
        rig.wait(5);
        QCOMPARE(rig.shown().level, floor);
        QVERIFY(std::ranges::none_of(rig.world().actors, &Actor::isPest));
        QVERIFY(!rig.game.draw().hud.items().empty());
    }

    void aSeedIsTypedOrDialled()
    {
        BurrowRig rig;
        rig.tap({Qt::Key_4, Qt::Key_7, Qt::Key_Backspace, Qt::Key_2});
        const auto pad = [](PadButton button) { return Key(0, button); };
        using enum PadButton;
        rig.tap({pad(Down), pad(Down), pad(A), pad(Down), pad(Left), pad(Up), pad(B), pad(Up), pad(Up), pad(A)});
        QCOMPARE(sceneName(rig.game), "Burrow");
        QVERIFY(*rig.shown().level->cave == generateCave(900043, 1));
    }

    void healthCarriesDownAndThePastCrossesFloors()
    {
        BurrowRig rig;
        rig.tap({Qt::Key_Return});
        rig.change([](World& world) { world.actors.front().health = 37; });
        Session& session = *rig.game.session();
        const int upstairs = session.position();
        rig.leaveByTheExit();
        QCOMPARE(rig.world().run().depth, 2);
        QCOMPARE(rig.world().actors.front().health, 37);
        QCOMPARE(rig.stored.bestDepth, 2);

        const Moment downstairs = rig.shown().moment;
        session.seek(upstairs);
        QCOMPARE(rig.shown().level->cave->depth, 1);
        session.startTake(upstairs, session.history().last());
        QVERIFY(session.take()->records().back().moment == downstairs);
    }

    void pauseOffersReturnToStart()
    {
        BurrowRig rig;
        rig.tap({Qt::Key_Return});
        const Cave& cave = *rig.shown().level->cave;
        rig.change([&](World& world) {
            world.actors.front().body.position = cave.goal - Vector2{0, tileSide};
            world.actors.front().health = 37;
        });
        rig.tap({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(sceneName(rig.game), "Burrow");
        QCOMPARE(rig.world().actors.front().body.position, cave.start);
        QCOMPARE(rig.world().actors.front().health, 37);
    }

    void theBossEndsTheRunEitherWay_data()
    {
        QTest::addColumn<bool>("wins");
        QTest::newRow("victory") << true;
        QTest::newRow("defeat") << false;
    }
    void theBossEndsTheRunEitherWay()
    {
        QFETCH(bool, wins);
        BurrowRig rig;
        rig.tap({Qt::Key_Return});
        for (int depth = 1; depth < lairDepth; ++depth)
            rig.leaveByTheExit();
        QCOMPARE(rig.song, Id("boss"));
        rig.change([&](World& world) {
            world.actors.front().body.position = world.actors.at(1).body.position - Vector2{150, 0};
            world.actors.front().body.facing = Facing::Right;
            world.actors.at(wins ? 1 : 0).health = 1;
        });
        for (int press = 0; press < 60; ++press) // Hammering on must not skip the last screen.
            rig.tap({Qt::Key_F});
        QCOMPARE(sceneName(rig.game), "BurrowEnd");
        QCOMPARE(rig.stored.bestDepth, lairDepth + int(wins));
        QVERIFY(rig.stored.bestTicks > 0);
    }

    void theBestRunIsTheDeepestAndThenTheQuickest()
    {
        Settings settings;
        QVERIFY(keepIfBest(settings, 3, 900));
        QVERIFY(!keepIfBest(settings, 2, 100));
        QVERIFY(!keepIfBest(settings, 3, 900));
        QVERIFY(keepIfBest(settings, 3, 800));
        QVERIFY(keepIfBest(settings, lairDepth + 1, 21'900));
        QCOMPARE(bestRunText(settings), "Best run: won in 6:05");
    }

    void onlyWhatIsInViewIsDrawnAndTheMapFillsIn()
    {
        BurrowRig rig;
        rig.tap({Qt::Key_Return});
        QVERIFY(rig.game.draw().world.items().size() < 700);
        const std::size_t known = rig.world().run().explored.count();
        rig.change(
            [&](World& world) { world.actors.front().body.position = rig.shown().level->cave->nests.back().feet; });
        for (int tick = 0; tick < 90; ++tick) {
            rig.wait(1);
            const Box bounds = rig.shown().level->bounds;
            QCOMPARE(bounds.united(rig.shown().moment.camera.view()), bounds);
        }
        QVERIFY(known > 0 && rig.world().run().explored.count() > known);
    }
};

SPROUT_SUITE(BurrowTest, "burrow")

} // namespace sprout

#include "BurrowTest.moc"
