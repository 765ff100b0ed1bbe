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
        QCOMPARE(sceneName(window.game()), "Loading");
        window.load(std::make_unique<ContentLoader>());
        QTRY_VERIFY_WITH_TIMEOUT(window.game().source().isLoaded(), 60000);
        QTRY_COMPARE(sceneName(window.game()), "Menu");
        QCOMPARE(window.game().source().loading, 1.0);
        QVERIFY(*window.game().source().snapshot() == *builtInContent());
    }

    void theMenuOpensBeforeTheRestHasLoadedAndAChoiceWaitsForIt()
    {
        MainWindow window;
        Game& game = window.game();
        const ContentPtr opening = *loadOpeningStage();
        QCOMPARE(opening->sprites.size(), 1U);
        game.source().opening = opening;
        window.view().advance();
        QCOMPARE(sceneName(game), "Menu");
        QVERIFY(game.draw().world.items().size() > 5);

        QTest::keyClick(&window.view(), Qt::Key_Return);
        window.view().advance(ticksPerSecond);
        QCOMPARE(sceneName(game), "Loading");
        const ContentPtr whole = *loadBuiltInContent(nullptr, *opening);
        QCOMPARE(whole->sprites.find("meadow")->atlas, opening->sprites.find("meadow")->atlas);
        window.start(whole);
        window.view().advance(2);
        QCOMPARE(sceneName(game), "Selector");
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
        QCOMPARE(m_rig->scene(), "Selector");
        m_rig->click({490, 270});
        m_rig->press(Qt::Key_Left);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), "StageSelect");
        m_rig->press(Qt::Key_Down);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), "Match");
        QCOMPARE(m_rig->world().actors[0].identity.type, Id("sunflower"));
        QCOMPARE(m_rig->world().actors[1].identity.type, Id("pea"));
        QCOMPARE(m_rig->session().shown().level->stage, Id("greenhouse"));

        QTest::keyPress(&m_rig->window.view(), Qt::Key_A); // Runs off the stage, life after life.
        for (int second = 0; second < 120 && m_rig->scene() == "Match"; ++second)
            m_rig->tick(ticksPerSecond);
        QTest::keyRelease(&m_rig->window.view(), Qt::Key_A);
        QCOMPARE(m_rig->scene(), "Results");
        m_rig->tick(ticksPerSecond);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->world().phase, Phase::Countdown);
    }

    void aMirrorMatchNamesItsWinnerByItsTag()
    {
        startMatch();
        Moment end = m_rig->session().shown().moment;
        const auto announced = [&](int winner) {
            end.world.versus().winner = winner;
            return resultText(end, *m_rig->window.game().source().snapshot());
        };
        QCOMPARE(announced(1), "Marisol wins!");
        end.world.actors[1].identity.type = end.world.actors[0].identity.type;
        QCOMPARE(announced(0), "1P wins!");
        QCOMPARE(announced(1), "CPU wins!");
        end.players[0] = end.players[1];
        QCOMPARE(announced(1), "CPU 2 wins!");
    }

    void fightersThatShareASpriteHaveTheSamePalettesInTheSelectorAndTheFight()
    {
        m_rig->window.document().edit("Twin", [](Content& content) {
            content.fighters.edit("sunflower", [](Fighter& fighter) { fighter.sprite = "pea"; });
        });
        m_rig->window.document().undoStack().setClean();
        const auto wearsSecondPalette = [this](std::size_t side, double scale) {
            const DrawList list = m_rig->window.game().draw();
            const DrawList::Pickable& shown = list.pickables.at(side);
            const Content& content = m_rig->window.document().content();
            const Step& step =
                *std::ranges::find(content.findClip(shown.origin.clip)->steps, shown.origin.step, &Step::id);
            const Look second{
                .facing = side == 0 ? Facing::Right : Facing::Left, .secondPalette = true, .scale = scale};
            return shown.image == pictureOf(*content.sprites.find("pea"), step, second).image;
        };
        m_rig->press(Qt::Key_Return);
        QVERIFY(!wearsSecondPalette(0, 4) && wearsSecondPalette(1, 4));
        m_rig->press(Qt::Key_Return);
        m_rig->press(Qt::Key_Return);
        QVERIFY(!wearsSecondPalette(0, 2) && wearsSecondPalette(1, 2));
    }

    void aProjectWithRaisedHealthOpensWithIt()
    {
        m_rig->edit();
        Content raised = *builtInContent();
        raised.fighters.edit("pea", [](Fighter& fighter) { fighter.health = 250; });
        m_rig->window.document().open(std::make_shared<const Content>(raised), {});
        m_rig->tick();
        QCOMPARE(m_rig->world().actors[0].health, 250);
    }

    void aSceneThatLacksContentIsNotEnteredAndTheGameSaysWhy()
    {
        Content bare = *builtInContent();
        bare.fighters = {};
        m_rig->window.game().source().setContent(std::make_shared<const Content>(bare));
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), "Menu");
        QVERIFY(m_rig->showsText("This project has no playable fighter.", {.maxWidth = 1200}));
    }

    void enterOnEachScreenStartsAMatchAgainstTheCpuAndAKeyShowsOnTheNextTick()
    {
        startMatch();
        QCOMPARE(m_rig->session().shown().moment.players[0].seat.controller, Controller::Human);
        QCOMPARE(m_rig->session().shown().moment.players[1].seat.controller, Controller::Normal);
        pressKey(Qt::Key_W);
        m_rig->tick();
        QCOMPARE(m_rig->world().actors[0].action.state, State::Jump);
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
        QCOMPARE(m_rig->scene(), "Pause");
        QVERIFY(!m_rig->window.game().keys().isHeld(Qt::Key_D));
        m_rig->edit();
        QVERIFY(QTest::qWaitForWindowActive(&m_rig->window));
        leaveWindow();
        m_rig->tick();
        QCOMPARE(m_rig->scene(), "Training");
    }

    void focusInADockNeitherPausesNorSticksAKey()
    {
        m_rig->edit();
        QTest::keyPress(&m_rig->window.view(), Qt::Key_D);
        m_rig->tick(5);
        m_rig->window.findChild<Timeline*>()->setFocus();
        m_rig->tick(30);
        QVERIFY(m_rig->session().isLive() && m_rig->scene() == "Training");
        QCOMPARE(m_rig->world().actors[0].action.state, State::Idle);
    }

    void withoutTheEditorTheWindowIsJustTheGame()
    {
        startMatch();
        m_rig->press(Qt::Key_F2);
        QVERIFY(m_rig->window.findChild<Timeline*>()->isVisible());
        QCOMPARE(m_rig->scene(), "Match");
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
