#include "app/MainWindow.h"
#include "app/view/GameView.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/Gestures.h"
#include "tests/support/SceneName.h"
#include "tests/support/Suite.h"

#include <QtWidgets>

namespace sprout {

/// The editor beside the real game.
class EditorWindowTest : public QObject {
    Q_OBJECT

    const Actor& player() const { return m_window->game().session()->shown().moment.world.actors.front(); }
    /// How far 1P goes while D is held for a sixth of a second.
    double runRight() const
    {
        const double from = player().body.position.x;
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_D);
        m_window->view().advance(10);
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_D);
        m_window->view().advance(30);
        return player().body.position.x - from;
    }
    QLineEdit* clickRunSpeed() const
    {
        pressKey(Qt::Key_F2);
        for (QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
            if (dock->windowTitle() == "Fighter")
                dock->raise();
        }
        m_window->workbench().selection.selectEntry(&Selection::Items::fighter, player().identity.type);
        QTest::qWait(1);
        auto* box = m_window->findChild<QWidget*>("runSpeed")->findChild<QLineEdit*>();
        QTest::mouseClick(box, Qt::LeftButton);
        return box;
    }

    std::unique_ptr<MainWindow> m_window;

private slots:
    void init()
    {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
        m_window = std::make_unique<MainWindow>();
        m_window->view().stopClock();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        m_window->start(builtInContent());
        m_window->game().startTraining();
        m_window->view().advance(120);
        QVERIFY(m_window->game().session());
    }
    void cleanup() { m_window.reset(); }

    void aFighterThatIsTriedOutCanUseItsSpecialAtOnce()
    {
        QCOMPARE(player().energy, 0);
        m_window->workbench().game.playAs("cactus");
        m_window->view().advance(60);
        QCOMPARE(player().energy, fullEnergy);
    }

    void withoutTheEditorTheWindowIsJustTheGame()
    {
        QVERIFY(!m_window->findChild<QDockWidget*>() && !m_window->findChild<QMenuBar*>());
        QCOMPARE(m_window->view().size(), m_window->size());
        pressKey(Qt::Key_F2);
        QVERIFY(m_window->isEditorShown() && m_window->menuBar()->isVisible());
        QVERIFY(m_window->view().hasFocus());
        pressKey(Qt::Key_F2);
        QTRY_COMPARE(m_window->view().size(), m_window->size());
        pressKey(Qt::Key_F11);
        QVERIFY(m_window->isFullScreen());
        pressKey(Qt::Key_F11);
        QVERIFY(!m_window->isFullScreen());
    }

    void typingNeverMovesAFighterAndEscapeNeverPauses()
    {
        clickRunSpeed();
        const QString scene = sceneName(m_window->game());
        QCOMPARE(runRight(), 0.0);
        pressKey(Qt::Key_Escape);
        QVERIFY(runRight() > 20);
        QCOMPARE(sceneName(m_window->game()), scene);
    }

    void aTypedNumberReachesTheFightAndUndoWorksFromIt()
    {
        QTest::keyClicks(clickRunSpeed(), "0");
        QVERIFY(m_window->isWindowModified());
        QTest::mouseClick(&m_window->view(), Qt::LeftButton, {}, {2, 2});
        QCOMPARE(runRight(), 0.0);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(runRight() > 20);
    }

    void takingTheLastHitOpensItsHitboxAndShake()
    {
        pressKey(Qt::Key_F2);
        runRight();
        pressKey(Qt::Key_F);
        m_window->view().advance(90);
        pressKey(Qt::Key_F8);
        const Selection::Items& selected = m_window->workbench().selection.items();
        const Clip* clip = m_window->document().content().findClip(selected.clip);
        const auto step = std::ranges::find(clip->steps, selected.steps.at(0), &Step::id);
        QCOMPARE(step->hitBoxes.size(), 1u);
        QCOMPARE(selected.shake, step->hitBoxes[0].shake);
        typeInField(*m_window, "damage", "31");
        QCOMPARE(m_window->game().session()->take()->records().back().moment.readout.damage, 31);
    }

    void noTwoShortcutsOfTheWholeWindowShareAKey()
    {
        pressKey(Qt::Key_F2);
        QSet<QKeySequence> taken;
        for (const QAction* action : m_window->findChildren<QAction*>()) {
            if (action->shortcutContext() == Qt::WindowShortcut && !action->shortcut().isEmpty()) {
                QVERIFY2(!taken.contains(action->shortcut()), qPrintable(action->text()));
                taken.insert(action->shortcut());
            }
        }
        QVERIFY(taken.contains(Qt::Key_F5));
    }

    void theDefaultLayoutShowsTheGameAtFullSizeWhereThereIsRoom()
    {
        pressKey(Qt::Key_F2);
        m_window->showNormal();
        m_window->resize(1920, 1080);
        QTRY_COMPARE(m_window->view().size(), QSize(1280, 720));
        m_window->resize(1366, 740);
        QTRY_VERIFY(m_window->view().width() < 800 && m_window->view().height() >= 380);
        QCOMPARE(m_window->size(), QSize(1366, 740));
    }

    void closingAsksEvenWithTheEditorHidden()
    {
        QTest::keyClicks(clickRunSpeed(), "10");
        pressKey(Qt::Key_F2);
        const QTemporaryDir scratch;
        const Replies replies{"Cancel", "Save", scratch.filePath("Slow")};
        m_window->close();
        settle();
        QVERIFY(m_window->isVisible());
        m_window->close();
        QTRY_VERIFY(!m_window->isVisible());
        QVERIFY(m_window->windowTitle().startsWith("Slow"));
        QVERIFY(QFile::exists(scratch.filePath("Slow/project.json")));
    }
};

SPROUT_SUITE(EditorWindowTest, "editor")

} // namespace sprout

#include "EditorWindowTest.moc"
