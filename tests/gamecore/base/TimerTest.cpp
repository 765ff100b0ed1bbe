#include "gamecore/base/Easing.h"
#include "tests/support/Suite.h"

namespace sprout {

class TimerTest : public QObject {
    Q_OBJECT

private slots:
    void repeatingKeepsItsRemainder()
    {
        int fired = 0;
        Timer timer(75ms, Timer::Mode::Repeating, [&] { ++fired; });
        for (int tick = 0; tick < 600; ++tick)
            timer.advance(oneTick);
        QCOMPARE(fired, 133);
        QCOMPARE(timer.elapsed(), Duration(25ms));
        timer.advance(200ms);
        QCOMPARE(fired, 136);
    }

    void oneShotFiresOnceUntilRestarted()
    {
        int fired = 0;
        Timer timer(100ms, Timer::Mode::Once, [&] { ++fired; });
        timer.advance(1s);
        timer.advance(1s);
        QCOMPARE(fired, 1);
        QVERIFY(timer.isFinished());
        timer.restart();
        timer.advance(99ms);
        QCOMPARE(fired, 1);
        timer.advance(1ms);
        QCOMPARE(fired, 2);
    }

    void pausedTweenHoldsItsValue()
    {
        Tween<double> tween(100ms, Easing::Linear);
        tween.glideTo(10);
        tween.clock().advance(50ms);
        tween.clock().pause();
        tween.clock().advance(1s);
        QCOMPARE(tween.value(), 5.0);
        tween.clock().resume();
        tween.clock().advance(1s);
        QCOMPARE(tween.value(), 10.0);
    }

    void everyCurveRunsFromZeroToOne()
    {
        for (const Easing easing : {Easing::Linear, Easing::In, Easing::Out, Easing::InOut, Easing::Overshoot}) {
            QVERIFY(ease(easing, -1) == 0);
            QVERIFY(ease(easing, 2) == 1);
        }
        QVERIFY(ease(Easing::In, 0.5) < 0.5);
        QVERIFY(ease(Easing::Overshoot, 0.7) > 1);
    }
};

SPROUT_SUITE(TimerTest, "base")

} // namespace sprout

#include "TimerTest.moc"
