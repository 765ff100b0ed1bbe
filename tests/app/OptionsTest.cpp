#include "app/MainWindow.h"
#include "app/StoredSettings.h"
#include "app/view/GameView.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/SceneName.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

namespace sprout {

/// Works the Options and Controls scenes through the real window.
class OptionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    Game& game() { return m_window->game(); }
    const Settings& settings() { return game().settings(); }
    Qt::Key keyOf(std::size_t player, Button button)
    {
        return settings().bindings.players[player].keys[std::size_t(button)];
    }

    void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(&m_window->view(), key);
            m_window->view().advance();
        }
    }

    void mouse(QTest::MouseAction action, QPoint onStage)
    {
        GameView& view = m_window->view();
        QTest::mouseEvent(action, &view, action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          fromStage(view, onStage));
        view.advance();
    }

    void tapOnPad(PadButton button)
    {
        game().keys().press({0, button});
        game().keys().release({0, button});
        m_window->view().advance();
    }

    /// `fromBottom` is 1 for the last item of the menu on screen.
    void openOptionsFrom(const QString& scene, int fromBottom)
    {
        for (int item = 0; item < fromBottom; ++item)
            type({Qt::Key_Up});
        QCOMPARE(sceneName(game()), scene);
        type({Qt::Key_Return});
        m_window->view().advance(15);
        QCOMPARE(sceneName(game()), "Options");
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_window = std::make_unique<MainWindow>();
        m_window->view().stopClock();
        m_window->show();
        m_window->start(builtInContent());
        game().flow().showMenu();
        m_window->view().advance();
        openOptionsFrom("Menu", 3);
    }

    void cleanup() { m_window.reset(); }

    void keysChangeOptionsAndTheyAreRemembered()
    {
        type({Qt::Key_Down, Qt::Key_Return});
        type({Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left});
        type({Qt::Key_S, Qt::Key_A, Qt::Key_S, Qt::Key_Return});
        const Settings expected{
            .upJumps = false, .musicVolume = 1, .effectsVolume = 0.8, .shake = 0.9, .flashes = false};
        QVERIFY(settings() == expected);
        QVERIFY(MainWindow().game().settings() == expected);
        type({Qt::Key_Escape});
        QCOMPARE(sceneName(game()), "Menu");
    }

    void theMouseDragsSlidersAndClicksArrows()
    {
        mouse(QTest::MouseClick, {400, 205});
        QVERIFY(settings() == Settings());
        mouse(QTest::MousePress, {730, 205});
        QCOMPARE(settings().musicVolume, 0.5);
        mouse(QTest::MouseMove, {620, 205});
        mouse(QTest::MouseMove, {700, 244});
        mouse(QTest::MouseRelease, {700, 244});
        mouse(QTest::MouseClick, {640, 478});
        mouse(QTest::MouseClick, {840, 517});
        QVERIFY(settings() == Settings({.musicVolume = 0, .lives = 2, .clockSeconds = 60}));
    }

    void fullScreenFollowsTheOptionAndTheWindow()
    {
        mouse(QTest::MouseClick, {740, 400});
        QVERIFY(m_window->isFullScreen());
        QVERIFY(MainWindow().isFullScreen());
        m_window->showNormal();
        QVERIFY(!loadSettings().fullScreen);
    }

    void restoringAsksFirstAndKeepsControlsAndRecords()
    {
        Settings kept{.bestDepth = 3};
        kept.bindings.players[0].keys[0] = Qt::Key_Z;
        Settings changed = kept;
        changed.lives = 1;
        game().changeSettings(changed);
        type({Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return});
        QVERIFY(settings() == changed);
        type({Qt::Key_Return});
        QVERIFY(settings() == kept);
    }

    void aTakenKeyIsSwappedAndHintsFollow()
    {
        type({Qt::Key_Return, Qt::Key_Return, Qt::Key_Slash});
        QCOMPARE(keyOf(0, Button::Left), Qt::Key_Slash);
        QCOMPARE(keyOf(1, Button::Special), Qt::Key_A);
        QCOMPARE(game().hints().label(1, Button::Special), "A");
        type({Qt::Key_Up, Qt::Key_Return, Qt::Key_Return});
        QVERIFY(settings() == Settings());
    }

    void reservedKeysAreRefusedAndWaitingEnds()
    {
        type({Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_F5, Qt::Key_Control, Qt::Key_Escape, Qt::Key_Z});
        type({Qt::Key_Return});
        m_window->view().advance(6 * ticksPerSecond);
        type({Qt::Key_Z});
        QCOMPARE(sceneName(game()), "Controls");
        QVERIFY(settings() == Settings());
    }

    void arrowsStillWorkMenusWhenBoundToAttack()
    {
        type({Qt::Key_Return, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return,
              Qt::Key_Down});
        QCOMPARE(keyOf(0, Button::Attack), Qt::Key_Down);
        type({Qt::Key_Down, Qt::Key_Z, Qt::Key_Return, Qt::Key_X});
        QCOMPARE(keyOf(0, Button::Special), Qt::Key_X);
    }

    void aPadAloneRebindsItsButtons()
    {
        using enum PadButton;
        for (const PadButton button : {A, A, B, Right, Down, Down, Down, Down, A, B})
            tapOnPad(button);
        QCOMPARE(sceneName(game()), "Controls");
        QCOMPARE(game().hints().label(0, Button::Jump), "B");
        QCOMPARE(game().hints().label(0, Button::Dodge), "A");
        QCOMPARE(game().hints().confirm(), "A");
        QVERIFY(settings().bindings.players[1] == Bindings().players[1]);
        type({Qt::Key_W});
        QCOMPARE(game().hints().label(0, Button::Jump), "Space");
    }

    void aPausedFightWaitsUnderTheOptions()
    {
        game().startTraining();
        m_window->view().advance(2);
        type({Qt::Key_Escape});
        const int tick = game().session()->shown().moment.world.tick;
        openOptionsFrom("Pause", 2);
        type({Qt::Key_Return, Qt::Key_Return, Qt::Key_Q, Qt::Key_Escape, Qt::Key_Escape});
        QCOMPARE(sceneName(game()), "Pause");
        QCOMPARE(game().session()->shown().moment.world.tick, tick);
        QCOMPARE(keyOf(0, Button::Left), Qt::Key_Q);
        QVERIFY(!game().display().showsBoxes);
    }
};

SPROUT_SUITE(OptionsTest, "options")

} // namespace sprout

#include "OptionsTest.moc"
