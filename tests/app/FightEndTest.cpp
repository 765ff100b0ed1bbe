#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QSettings>

namespace sprout {

/// The screens after a fight, whose menus are worked by the keys that the players were just hammering.
class FightEndTest : public QObject {
    Q_OBJECT

    void tap(Key key, int ticksAfter)
    {
        m_rig->window.game().keys().press(key);
        m_rig->tick();
        m_rig->window.game().keys().release(key);
        m_rig->tick(ticksAfter);
    }
    /// Starts a match or a run, and drops 1P out of the world on their last life.
    void loseIn(bool isBurrow)
    {
        m_rig->press(isBurrow ? Qt::Key_Down : Qt::Key_Return);
        m_rig->press(Qt::Key_Return);
        m_rig->press(Qt::Key_Return);
        m_rig->session().amend([](Moment& now) {
            now.world.phase = Phase::Fighting;
            now.world.scores[0].lives = 1;
            now.world.actors[0].body.position.y = 1e5;
        });
    }

    std::unique_ptr<WindowRig> m_rig;

private slots:
    void init()
    {
        QSettings().clear();
        m_rig = std::make_unique<WindowRig>();
    }
    void cleanup() { m_rig.reset(); }

    void hammeringLeavesThemUpAndTheSameKeysWorkThemAfterARest_data()
    {
        QTest::addColumn<bool>("isBurrow");
        QTest::addColumn<int>("pace");
        for (const int pace : {3, 14, 45}) {
            QTest::addRow("match, every %d ticks", pace) << false << pace;
            QTest::addRow("Burrow, every %d ticks", pace) << true << pace;
        }
    }
    void hammeringLeavesThemUpAndTheSameKeysWorkThemAfterARest()
    {
        QFETCH(bool, isBurrow);
        QFETCH(int, pace);
        loseIn(isBurrow);
        const std::array<Key, 8> keys{Qt::Key_W,  Qt::Key_F,      Qt::Key_W,         Qt::Key_F,
                                      Qt::Key_Up, Qt::Key_Period, {0, PadButton::B}, {1, PadButton::A}};
        for (int taps = 0; taps * pace < 15 * ticksPerSecond; ++taps)
            tap(keys[std::size_t(taps) % keys.size()], pace);
        QCOMPARE(m_rig->scene(), isBurrow ? "BurrowEnd" : "Results");
        m_rig->tick(ticksPerSecond);
        tap(Qt::Key_W, 1);
        tap(Qt::Key_F, 12);
        QCOMPARE(m_rig->scene(), "Menu");
    }

    void aPauseThatNobodyAskedForIsNotHammeredAwayEither()
    {
        m_rig->window.game().startTraining();
        m_rig->tick();
        m_rig->window.game().flow().interruptFight(); // As when the other player's pad is unplugged.
        for (const Key key : {Key(Qt::Key_W), Key(Qt::Key_F), Key(0, PadButton::B), Key(Qt::Key_W), Key(Qt::Key_F)})
            tap(key, 14);
        QCOMPARE(m_rig->scene(), "Pause");
    }

    void enterNeedNotWait()
    {
        loseIn(false);
        while (m_rig->scene() == "Match")
            tap(Qt::Key_F, 1);
        m_rig->press(Qt::Key_Return);
        QCOMPARE(m_rig->scene(), "Match");
    }
};

SPROUT_SUITE(FightEndTest, "app")

} // namespace sprout

#include "FightEndTest.moc"
