#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/SceneManager.h"
#include "tests/support/Suite.h"

namespace sprout {
namespace {

/// Notes each call as its letter and a word.
struct LoggedScene : Scene {
    LoggedScene(QStringList& calls, QChar letter) : log(calls), name(letter) { log << name + " enter"; }
    ~LoggedScene() override { log << name + " exit"; }

    void input(const SceneInput& /*input*/) override
    {
        log << name + " input";
        onInput();
    }
    void update() override { log << name + " update"; }
    void draw(DrawList& /*list*/) const override { log << name + " draw"; }
    bool isSeeThrough() const override { return name == u'p'; }

    QStringList& log;
    QString name;
    Exit onInput = [] {};
};

/// A fight, "f", under a pause, "p".
struct SceneRig {
    SceneRig()
    {
        scenes.goTo(make(u'f'));
        scenes.push(make(u'p'));
        log.clear();
    }
    std::unique_ptr<Scene> make(QChar letter) { return std::make_unique<LoggedScene>(log, letter); }
    LoggedScene& top() const { return static_cast<LoggedScene&>(scenes.top()); }
    QString tick()
    {
        scenes.tick({KeyState()});
        DrawList list;
        scenes.draw(list);
        return std::exchange(log, {}).join(", ");
    }

    QStringList log;
    SceneManager scenes;
};

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void goToLeavesTheWholeStackButNoSceneWhileItRuns()
    {
        SceneRig rig;
        rig.top().onInput = [&] { rig.scenes.goTo(rig.make(u'm')); };
        QCOMPARE(rig.tick(), "p input, m enter, p update, p exit, f exit, m draw");
    }

    void theLastSceneStays()
    {
        SceneRig rig;
        rig.scenes.pop();
        rig.scenes.pop();
        QCOMPARE(rig.tick(), "f input, f update, p exit, f draw");
    }

    void onlyTheTopRunsAndItDecidesWhatIsDrawn()
    {
        SceneRig rig;
        QCOMPARE(rig.tick(), "p input, p update, f draw, p draw");
        rig.scenes.push(rig.make(u'o'));
        QCOMPARE(rig.tick(), "o enter, o input, o update, o draw");
    }

    void everyPairIsAsLikelyBehindTheMenu()
    {
        std::map<std::pair<Id, Id>, int> counts;
        for (std::uint64_t seed = 0; seed < 12'000; ++seed) {
            const Seats seats = randomCpus({"a", "b", "c", "d"}, Random(seed));
            ++counts[{seats[0].fighter, seats[1].fighter}];
        }
        QCOMPARE(counts.size(), 12U);
        for (const auto& [pair, count] : counts)
            QVERIFY(pair.first != pair.second && std::abs(count - 1000) < 120);
        QCOMPARE(randomCpus({"a"}, Random(1))[1].fighter, Id("a"));
    }

    void tapShorterThanATickCountsOnce()
    {
        KeyState keys;
        keys.press(Qt::Key_F);
        keys.release(Qt::Key_F);
        QCOMPARE(Bindings().inputOf(0, keys, true), (Input{{}, {Button::Attack}}));
        QCOMPARE(Bindings().inputOf(1, keys, true), Input());
        keys.endTick();
        QCOMPARE(Bindings().inputOf(0, keys, true), Input());
    }

    void heldKeyIsPressedOnceAndLetGoWithItsDevice()
    {
        KeyState keys;
        keys.press(Qt::Key_D);
        keys.press({0, PadButton::A});
        keys.endTick();
        keys.press(Qt::Key_D);
        QCOMPARE(Bindings().inputOf(0, keys, true), (Input{{Button::Right, Button::Jump}, {}}));
        keys.releaseAll(Key::keyboard);
        QCOMPARE(Bindings().inputOf(0, keys, true), (Input{{Button::Jump}, {}}));
    }
};

SPROUT_SUITE(SceneTest, "scenes")

} // namespace sprout

#include "SceneTest.moc"
