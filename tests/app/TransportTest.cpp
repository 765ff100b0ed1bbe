#include "editor/transport/Scrubber.h"
#include "tests/support/Driving.h"
#include "tests/support/Gestures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QApplication>
#include <QDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace sprout {

class TransportTest : public QObject {
    Q_OBJECT

    void setDamage(int damage)
    {
        m_rig->window.document().edit("Damage", [&](Content& content) {
            content.editClip(content.shots.find("pea")->clip, [&](Clip& clip) {
                for (Step& step : clip.steps)
                    step.hitBoxes.at(0).damage = damage;
            });
        });
    }
    int damageShown() { return m_rig->session().shown().moment.readout.damage; }
    void pauseAtTheEndOfTheLastHit()
    {
        m_rig->press(Qt::Key_F8);
        m_rig->session().seek(m_rig->session().take()->last());
    }

    std::unique_ptr<WindowRig> m_rig;

private slots:
    void init()
    {
        QSettings().clear();
        m_rig = std::make_unique<WindowRig>();
        m_rig->edit();
        m_rig->tick(30);
        m_rig->press(Qt::Key_F);
        m_rig->tick(120);
    }
    void cleanup()
    {
        m_rig->window.document().undoStack().setClean(); // Or the next window would offer the edits back.
        m_rig.reset();
    }

    void keysPauseAndStepAndTheScrubberRewinds()
    {
        const int end = m_rig->session().position();
        m_rig->press(Qt::Key_F5);
        m_rig->press(Qt::Key_F6);
        m_rig->press(Qt::Key_F6);
        m_rig->press(Qt::Key_F7);
        QCOMPARE(m_rig->session().position(), end - 1);
        auto* scrubber = m_rig->window.findChild<Scrubber*>();
        dragMouse(scrubber, {qRound(scrubber->xOf(end)), 10}, {qRound(scrubber->xOf(40)), 10});
        QVERIFY(std::abs(m_rig->session().position() - 40) <= 1);
        m_rig->press(Qt::Key_F5);
        QVERIFY(m_rig->session().isLive() && m_rig->session().history().last() < 60);
    }

    void marksMakeATakeThatNeverLeavesTheScene()
    {
        const int in = m_rig->session().position();
        m_rig->press(Qt::Key_F3);
        const int out = m_rig->session().position();
        m_rig->press(Qt::Key_F4);
        m_rig->tick(500);
        QCOMPARE(m_rig->session().take()->first(), in);
        QCOMPARE(m_rig->session().take()->last(), out);
        m_rig->press(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(m_rig->session().isLive());
    }

    void anEditShowsAtOnceInAPausedTakeAndUndoTakesItBack()
    {
        const int original = damageShown();
        pauseAtTheEndOfTheLastHit();
        setDamage(33);
        QCOMPARE(damageShown(), 33);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(damageShown(), original);
    }

    void oneKeyFlipsBetweenAAndBAndGoingBackIsOneUndoStep()
    {
        const int original = damageShown();
        pauseAtTheEndOfTheLastHit();
        setDamage(11);
        m_rig->press(Qt::Key_F9);
        QCOMPARE(damageShown(), original); // The first take pinned it.
        m_rig->press(Qt::Key_F9, Qt::ShiftModifier);
        setDamage(22);
        setDamage(33);
        m_rig->press(Qt::Key_F9);
        QCOMPARE(damageShown(), 11);
        m_rig->press(Qt::Key_F9);
        QCOMPARE(damageShown(), 33);
        actionNamed(m_rig->window, "Go Back to A").trigger();
        QCOMPARE(damageShown(), 11);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(damageShown(), 33);
    }

    void whileAPlaysTheFormsAndTheStripSaySo()
    {
        const auto shownDamage = [this] {
            return m_rig->window.findChild<QWidget*>("damage")->findChild<QLineEdit*>()->text().toInt();
        };
        const QString strip = "A take is looping: it replays the same buttons with ";
        const int original = damageShown();
        pauseAtTheEndOfTheLastHit();
        setDamage(33);
        QCOMPARE(shownDamage(), 33);
        m_rig->press(Qt::Key_F9);
        QCOMPARE(shownDamage(), original);
        QVERIFY(m_rig->showsText(strip + "A, the pinned tuning", {ui::dim}));
        m_rig->press(Qt::Key_F9);
        QCOMPARE(shownDamage(), 33);
        QVERIFY(m_rig->showsText(strip + "your present tuning", {ui::dim}));
    }

    void theLastHitSelectsTheBoxThatLandedThoughAnotherDealsTheSame()
    {
        m_rig->window.document().edit("Decoy", [](Content& content) {
            content.editClip(content.shots.find("pea")->clip, [](Clip& clip) {
                for (Step& step : clip.steps)
                    step.hitBoxes.insert(step.hitBoxes.begin(),
                                         {.box = {0, -900, 1, 1}, .damage = step.hitBoxes.at(0).damage});
            });
        });
        m_rig->press(Qt::Key_F);
        m_rig->tick(120);
        const QSignalSpy selected(&m_rig->window.workbench().selection, &Selection::hitBoxSelected);
        m_rig->press(Qt::Key_F8);
        QCOMPARE(selected.value(0), QVariantList{1});
    }

    void aClickSelectsAFighterAndFollowKeepsUpWithIt()
    {
        const Selection& selection = m_rig->window.workbench().selection;
        const Vector2 feet = m_rig->world().actors[1].body.position;
        m_rig->click({int(feet.x), int(feet.y) - 60});
        QCOMPARE(selection.items().clip, (ClipRef{"sunflower", "idle"}));
        QCOMPARE(selection.items().fighter, Id("sunflower"));
        m_rig->press(Qt::Key_L, Qt::ControlModifier);
        pauseAtTheEndOfTheLastHit();
        while (m_rig->world().actors[1].action.state != State::Hurt &&
               m_rig->session().position() > m_rig->session().take()->first())
            m_rig->session().stepBack();
        m_rig->tick();
        QCOMPARE(selection.items().clip, (ClipRef{"sunflower", "hurt"}));
    }

    void theDocksAreToldWhereATakeIsInTheirClipAndShake()
    {
        const Selection& selection = m_rig->window.workbench().selection;
        m_rig->press(Qt::Key_F8);
        Session& session = m_rig->session();
        const auto& records = session.take()->records();
        const auto shaking = std::ranges::find_if(records, [](const Record& one) { return !one.cues.hits.empty(); });
        const int hit = session.take()->first() + int(shaking - records.begin());
        session.seek(hit - 1);
        m_rig->tick();
        QCOMPARE(selection.fightTimes().clip, m_rig->world().actors.at(2).action.clipTime - Duration(1));
        session.seek(hit + 2);
        m_rig->tick();
        QCOMPARE(selection.fightTimes().shake, Duration(Ticks(2)));
        m_rig->press(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(selection.fightTimes(), Selection::FightTimes());
    }

    void trainingReadsOutTheHitAndResetsAtOnce()
    {
        const Readout readout = m_rig->session().shown().moment.readout;
        QCOMPARE(readout.damage, m_rig->window.game().source().snapshot()->fighters.find("sunflower")->health -
                                     m_rig->world().actors[1].health);
        QCOMPARE(readout.comboHits, 1);
        QVERIFY(readout.advantage() > 0); // The shot flew for longer than the pea needed to recover.
        m_rig->press(Qt::Key_R);
        m_rig->press(Qt::Key_2);
        m_rig->press(Qt::Key_1);
        QCOMPARE(m_rig->world().scores[0].damageDealt, 0);
        QCOMPARE(m_rig->world().actors[0].energy, fullEnergy);
        QCOMPARE(m_rig->session().shown().moment.players[1].seat.controller, Controller::Jumps);
    }

    void aTakeThatHasEndedCannotBeExported()
    {
        const QAction& exportTake = actionNamed(m_rig->window, "Export Take…");
        m_rig->press(Qt::Key_F8);
        QVERIFY(exportTake.isEnabled());
        pressKey(Qt::Key_R);
        m_rig->tick();
        QVERIFY(!m_rig->session().take() && !exportTake.isEnabled());

        m_rig->press(Qt::Key_F4);
        QVERIFY(exportTake.isEnabled());
        m_rig->window.setEditorShown(false);
        m_rig->window.setEditorShown(true);
        QVERIFY(!m_rig->session().take() && !exportTake.isEnabled());
    }

    void followWaitsForADialogToBeAnswered()
    {
        const Selection& selection = m_rig->window.workbench().selection;
        m_rig->press(Qt::Key_L, Qt::ControlModifier);
        const Selection::Items asked = selection.items();
        actionNamed(m_rig->window, "Multiply…").trigger();
        for (int tick = 0; tick < 60; ++tick) {
            m_rig->tick();
            QVERIFY(selection.items() == asked);
        }
        QApplication::activeModalWidget()->close();
        m_rig->tick();
        QVERIFY(selection.items() != asked);
    }

    void theDialogExportsATakeInTheBackground()
    {
        const QTemporaryDir folder;
        m_rig->session().startTake(10, 21);
        m_rig->tick();
        QTimer::singleShot(0, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>()->setText(folder.filePath("mine"));
            dialog->accept();
        });
        actionNamed(m_rig->window, "Export Take…").trigger();
        settle();
        QVERIFY(m_rig->window.findChild<JobDialog*>() && !QApplication::activeModalWidget());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("mine.gif")), 60000);
        QCOMPARE(QImageReader(folder.filePath("mine.gif")).size(), QSize(640, 360));
    }
};

SPROUT_SUITE(TransportTest, "take app")

} // namespace sprout

#include "TransportTest.moc"
