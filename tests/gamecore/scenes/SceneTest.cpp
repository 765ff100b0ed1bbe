#include "gamecore/scenes/SceneManager.h"
#include "tests/support/Suite.h"

namespace sprout {
namespace {

/// Notes each call as its letter and a word.
struct LoggedScene : Scene {
    LoggedScene(QStringList& calls, QChar letter) : log(calls), name(letter) {}

    Result<> prepare() override { return isBroken ? Result<>(Problem{.cause = "no art"}) : Result<>(); }
    void enter() override { log << name + " enter"; }
    void exit() override { log << name + " exit"; }
    void input(const SceneInput& /*input*/) override { log << name + " input"; }
    void update() override { log << name + " update"; }
    void draw(DrawList& /*list*/) const override { log << name + " draw"; }
    bool updatesBelow() const override { return isSeeThrough; }

    QStringList& log;
    QString name;
    bool isBroken = false;
    bool isSeeThrough = false;
};

struct SceneRig {
    SceneRig()
    {
        for (const auto& [id, letter] :
             {std::pair(SceneId::Menu, u'm'), {SceneId::Match, u'f'}, {SceneId::Pause, u'p'}})
            scenes.add(id, std::make_unique<LoggedScene>(log, letter));
        scenes.goTo(SceneId::Match);
        changes();
    }
    LoggedScene& scene(SceneId id) const { return static_cast<LoggedScene&>(scenes.scene(id)); }
    QString changes()
    {
        scenes.applyChanges();
        return std::exchange(log, {}).join(", ");
    }
    QString tick()
    {
        scenes.tick({KeyState()});
        return changes();
    }

    QStringList log;
    SceneManager scenes{[this](const Problem& problem) { log << problem.cause; }};
};

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void changesWaitAndGoToLeavesTheWholeStack()
    {
        SceneRig rig;
        rig.scenes.push(SceneId::Pause);
        QCOMPARE(rig.scenes.current(), SceneId::Match);
        QCOMPARE(rig.changes(), "p enter");
        rig.scenes.goTo(SceneId::Menu);
        QCOMPARE(rig.changes(), "p exit, f exit, m enter");
    }

    void goingWhereItIsDoesNothingButRestartEntersAgain()
    {
        SceneRig rig;
        rig.scenes.goTo(SceneId::Match);
        rig.scenes.push(SceneId::Match);
        rig.scenes.pop();
        QCOMPARE(rig.changes(), "");
        rig.scenes.restart(SceneId::Match);
        QCOMPARE(rig.changes(), "f exit, f enter");
    }

    void sceneThatIsNotReadyLeavesTheCurrentOneAndSaysWhy()
    {
        SceneRig rig;
        rig.scene(SceneId::Menu).isBroken = true;
        rig.scenes.goTo(SceneId::Menu);
        QCOMPARE(rig.changes(), "no art");
        QCOMPARE(rig.scenes.current(), SceneId::Match);
    }

    void overlayDecidesWhatUpdatesAndCallsBack()
    {
        SceneRig rig;
        rig.scenes.push(SceneId::Pause, [&] { rig.log << "closed"; });
        rig.changes();
        QCOMPARE(rig.tick(), "p input, p update");
        rig.scene(SceneId::Pause).isSeeThrough = true;
        QCOMPARE(rig.tick(), "p input, f update, p update");
        DrawList list;
        rig.scenes.draw(list);
        rig.scenes.pop();
        QCOMPARE(rig.changes(), "f draw, p draw, p exit, closed");
    }

    void tapShorterThanATickCountsOnce()
    {
        KeyState keys;
        keys.press(Qt::Key_F);
        keys.release(Qt::Key_F);
        QCOMPARE(Bindings().inputOf(0, keys), (Input{{}, {Button::Attack}}));
        QCOMPARE(Bindings().inputOf(1, keys), Input());
        keys.endTick();
        QCOMPARE(Bindings().inputOf(0, keys), Input());
    }

    void heldKeyIsPressedOnceAndLetGoWithItsDevice()
    {
        KeyState keys;
        keys.press(Qt::Key_D);
        keys.press({0, PadButton::A});
        keys.endTick();
        keys.press(Qt::Key_D);
        QCOMPARE(Bindings().inputOf(0, keys), (Input{{Button::Right, Button::Jump}, {}}));
        keys.releaseAll(Key::keyboard);
        QCOMPARE(Bindings().inputOf(0, keys), (Input{{Button::Jump}, {}}));
    }
};

SPROUT_SUITE(SceneTest, "scenes")

} // namespace sprout

#include "SceneTest.moc"
