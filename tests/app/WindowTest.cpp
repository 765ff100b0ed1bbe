#include "app/view/PhysicalKey.h"
#include "editor/animation/timeline/Timeline.h"
#include "gamecore/render/Markers.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Gestures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace sprout {

class WindowTest : public QObject {
    Q_OBJECT

    void startMatch()
    {
        for (int screen = 0; screen < 3; ++screen)
            m_rig->press(Qt::Key_Return);
        m_rig->tick(countdownTicks);
    }
    /// Attacks, and counts the ticks until the shot is out.
    int ticksUntilShot()
    {
        m_rig->window.view().setFocus();
        m_rig->press(Qt::Key_R);
        pressKey(Qt::Key_F);
        int ticks = 0;
        for (; m_rig->world().actors.size() == 2 && ticks < 100; ++ticks)
            m_rig->tick();
        return ticks;
    }
    /// Another application comes to the front.
    static void leaveWindow()
    {
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
    }

    std::unique_ptr<WindowRig> m_rig;

private slots:
    void init()
    {
        QSettings().clear();
        m_rig = std::make_unique<WindowRig>();
    }
    void cleanup() { m_rig.reset(); }

    void loadingLeadsToTheMenu()
    {
        MainWindow window;
        window.show();
        QCOMPARE(window.game().scenes().current(), SceneId::Loading);
        window.load(std::make_unique<ContentLoader>());
        QTRY_VERIFY_WITH_TIMEOUT(window.game().isLoaded(), 60000);
        QTRY_COMPARE(window.game().scenes().current(), SceneId::Menu);
        QCOMPARE(window.game().loading(), 1.0);
        QVERIFY(window.game().content() == *builtInContent());
    }

    void theMenuOpensBeforeTheRestHasLoadedAndAChoiceWaitsForIt()
    {
        MainWindow window;
        Game& game = window.game();
        const ContentPtr opening = *loadOpeningStage();
        QCOMPARE(opening->sprites.size(), 1U);
        game.setOpening(opening);
        window.view().advance();
        QCOMPARE(game.scenes().current(), SceneId::Menu);
        QVERIFY(game.draw().world.items().size() > 5);

        QTest::keyClick(&window.view(), Qt::Key_Return);
        window.view().advance(ticksPerSecond);
        QCOMPARE(game.scenes().current(), SceneId::Loading);
        const ContentPtr whole = *loadBuiltInContent(nullptr, *opening);
        QCOMPARE(whole->sprites.find("meadow")->atlas, opening->sprites.find("meadow")->atlas);
        window.start(whole);
        window.view().advance(2);
        QCOMPARE(game.scenes().current(), SceneId::Selector);
    }

    void whatIsOnScreenEqualsAFullRepaintAfterTheScaleChanges()
    {
        Settings settings = m_rig->window.game().settings();
        for (const bool wholePixels : {false, true, true}) {
            settings.wholePixels = wholePixels;
            m_rig->window.game().changeSettings(settings);
            m_rig->tick();
            QCoreApplication::processEvents();
            const QImage onScreen = m_rig->window.screen()->grabWindow(m_rig->window.winId()).toImage();
            const QImage repainted = m_rig->window.grab().toImage();
            QVERIFY(onScreen.convertToFormat(QImage::Format_RGB32) == repainted.convertToFormat(QImage::Format_RGB32));
        }
    }

    void keysAndMouseLeadFromTheMenuToTheResults()
    {
        m_rig->click({640, 312});
        QCOMPARE(m_rig->scene(), SceneId::Selector);
        m_rig->click({490, 270});
        m_rig->press(Qt::Key_Left);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), SceneId::StageSelect);
        m_rig->press(Qt::Key_Down);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), SceneId::Match);
        QCOMPARE(m_rig->world().actors[0].type, Id("sunflower"));
        QCOMPARE(m_rig->world().actors[1].type, Id("pea"));
        QCOMPARE(m_rig->session().shown().level->stage, Id("greenhouse"));

        QTest::keyPress(&m_rig->window.view(), Qt::Key_A); // Runs off the stage, life after life.
        for (int second = 0; second < 120 && m_rig->scene() == SceneId::Match; ++second)
            m_rig->tick(ticksPerSecond);
        QTest::keyRelease(&m_rig->window.view(), Qt::Key_A);
        QCOMPARE(m_rig->scene(), SceneId::Results);
        m_rig->tick(ticksPerSecond);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->world().phase, Phase::Countdown);
    }

    void aMirrorMatchNamesItsWinnerByItsTag()
    {
        startMatch();
        Moment end = m_rig->session().shown().moment;
        const auto announced = [&](int winner) {
            end.world.winner = winner;
            return resultText(end, m_rig->window.game().content());
        };
        QCOMPARE(announced(1), "Marisol wins!");
        end.world.actors[1].type = end.world.actors[0].type;
        QCOMPARE(announced(0), "1P wins!");
        QCOMPARE(announced(1), "CPU wins!");
        end.cpus[0] = end.cpus[1];
        QCOMPARE(announced(1), "CPU 2 wins!");
    }

    void enterOnEachScreenStartsAMatchAgainstTheCpuAndAKeyShowsOnTheNextTick()
    {
        startMatch();
        QCOMPARE(m_rig->session().shown().moment.cpus[0].controller(), Controller::Human);
        QCOMPARE(m_rig->session().shown().moment.cpus[1].controller(), Controller::Normal);
        pressKey(Qt::Key_W);
        m_rig->tick();
        QCOMPARE(m_rig->world().actors[0].state, State::Jump);
    }

    void escapePausesAndResumes()
    {
        startMatch();
        m_rig->press(Qt::Key_Escape);
        const int paused = m_rig->world().tick;
        m_rig->tick(30);
        QCOMPARE(m_rig->world().tick, paused);
        m_rig->press(Qt::Key_Escape);
        QVERIFY(m_rig->world().tick > paused);
    }

    void leavingTheWindowPausesOnlyWithoutTheEditor()
    {
        startMatch();
        QTest::keyPress(&m_rig->window.view(), Qt::Key_D);
        leaveWindow();
        m_rig->tick();
        QCOMPARE(m_rig->scene(), SceneId::Pause);
        QVERIFY(!m_rig->window.game().keys().isHeld(Qt::Key_D));
        m_rig->edit();
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window));
        leaveWindow();
        m_rig->tick();
        QCOMPARE(m_rig->scene(), SceneId::Training);
    }

    void focusInADockNeitherPausesNorSticksAKey()
    {
        m_rig->edit();
        QTest::keyPress(&m_rig->window.view(), Qt::Key_D);
        m_rig->tick(5);
        m_rig->window.findChild<Timeline*>()->setFocus();
        m_rig->tick(30);
        QVERIFY(m_rig->session().isLive() && m_rig->scene() == SceneId::Training);
        QCOMPARE(m_rig->world().actors[0].state, State::Idle);
    }

    void withoutTheEditorTheWindowIsJustTheGame()
    {
        startMatch();
        m_rig->press(Qt::Key_F2);
        QVERIFY(m_rig->window.findChild<Timeline*>()->isVisible());
        QCOMPARE(m_rig->scene(), SceneId::Match);
        m_rig->press(Qt::Key_F5);
        m_rig->press(Qt::Key_F2);
        QTRY_COMPARE(m_rig->window.view().size(), m_rig->window.size());
        m_rig->press(Qt::Key_F5);
        QVERIFY(m_rig->session().isLive());
    }

    void aLongerWindUpMakesTheShotLeaveLater()
    {
        m_rig->edit();
        const int before = ticksUntilShot();
        m_rig->window.workbench().selection.selectClip({"pea", "attack"});
        const Timeline& timeline = *m_rig->window.findChild<Timeline*>();
        const QPoint edge(timeline.cells().edgeX(1), timeline.cells().cell(0, Lane::Frames).center().y());
        dragMouse(timeline.viewport(), edge, edge + QPoint(qRound(7 * timeline.cells().pixelsPerTick()), 0));
        QCOMPARE(ticksUntilShot(), before + 7);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ticksUntilShot(), before);
    }

    void keysAreKnownByTheirPlace()
    {
        QCOMPARE(physicalKey(QKeyEvent(QEvent::KeyPress, Qt::Key_Q, {}, 38, 0, 0)), Qt::Key_A); // AZERTY
        QCOMPARE(physicalKey(QKeyEvent(QEvent::KeyPress, Qt::Key_Question, Qt::ShiftModifier, 61, 0, 0)),
                 Qt::Key_Slash);
        QCOMPARE(physicalKey(QKeyEvent(QEvent::KeyPress, Qt::Key_Left, {}, 113, 0, 0)), Qt::Key_Left);
    }
};

SPROUT_SUITE(WindowTest, "app")

} // namespace sprout

#include "WindowTest.moc"
