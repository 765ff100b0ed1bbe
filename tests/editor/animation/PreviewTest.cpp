#include "tests/support/AnimationRig.h"
#include "tests/support/Suite.h"

namespace sprout {

class PreviewTest : public QObject {
    Q_OBJECT

    const Step& step(int index) const { return m_rig->clip().steps[index]; }
    /// Where the preview shows a point of the current frame's canvas, unmirrored.
    QPoint onCanvas(double x, double y) const { return m_rig->inPreview(x - step(1).pivot.x, y - step(1).pivot.y); }
    QImage shown() const { return m_rig->preview.grab().toImage(); }
    void addEvents()
    {
        m_rig->editClip([](Clip& clip) {
            clip.steps[0].events = {{.kind = EventKind::Sound, .sound = "swing"}};
            clip.steps[2].events = {{.kind = EventKind::Shake, .shake = "heavy"}};
        });
    }
    Playback& playback() const { return *m_rig->dock.findChild<Playback*>(); }

    std::unique_ptr<AnimationRig> m_rig;

private slots:
    void init()
    {
        m_rig = std::make_unique<AnimationRig>();
        m_rig->click(m_rig->cell(1));
        m_rig->preview.setFocus();
    }
    void cleanup() { m_rig.reset(); }

    void boxesAreDrawnMovedAndResized()
    {
        pressKey(Qt::Key_U);
        dragMouse(&m_rig->preview, onCanvas(6, 9), onCanvas(1, 2));
        QVERIFY(step(1).hurtBoxes == std::vector<Box>({{1, 2, 5, 7}}));
        dragMouse(&m_rig->preview, onCanvas(3, 5), onCanvas(2, 7));
        QVERIFY(step(1).hurtBoxes == std::vector<Box>({{0, 4, 5, 7}}));
        dragMouse(&m_rig->preview, onCanvas(5, 4), onCanvas(7, 1));
        QVERIFY(step(1).hurtBoxes == std::vector<Box>({{0, 1, 7, 10}}));
        QCOMPARE(m_rig->undoSteps(), 3);
        QVERIFY(step(0).hurtBoxes.empty());
    }

    void aMirroredDragMovesWhatIsUnderThePointer()
    {
        pressKey(Qt::Key_M);
        const auto mirrored = [this](double x, double y) {
            return m_rig->inPreview(step(1).pivot.x - x, y - step(1).pivot.y);
        };
        QTest::mouseClick(&m_rig->preview, Qt::LeftButton, {}, mirrored(12, 8));
        dragMouse(&m_rig->preview, mirrored(16, 8), mirrored(14, 8));
        QVERIFY(step(1).hitBoxes[0].box == (Box{8, 4, 6, 8}));
    }

    void thePivotMovesOnEverySelectedFrame()
    {
        const Vector2 before = step(0).pivot;
        m_rig->click(m_rig->cell(0), Qt::ShiftModifier);
        dragMouse(&m_rig->preview, m_rig->inPreview(0, 0), m_rig->inPreview(-2, -3));
        m_rig->preview.setFocus();
        pressKey(Qt::Key_Up);
        pressKey(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(step(0).pivot == before + Vector2(8, -4) && step(1).pivot == step(0).pivot);
        QVERIFY(step(2).pivot == before);
        QCOMPARE(m_rig->undoSteps(), 2);
    }

    void aShotsPlaceIsDraggedInStagePixels()
    {
        m_rig->document.edit("Scale",
                             [](Content& content) { content.sprites.edit("pip", [](Sprite& pip) { pip.scale = 2; }); });
        m_rig->click(m_rig->cell(1, Lane::Events));
        dragMouse(&m_rig->preview, m_rig->inPreview(0, 0), m_rig->inPreview(5, -4));
        QVERIFY(step(1).events[0].offset == Vector2(10, -8));
    }

    void theDockShowsAWhileThatPlaysAndADragKeepsTheTuningOfB()
    {
        const ContentPtr a = m_rig->document.snapshot();
        m_rig->click(m_rig->cell(0));
        m_rig->editClip([](Clip& clip) { clip.steps[0].duration = Ticks(18); });
        const auto firstCellIsLonger = [&] { return m_rig->timeline.cells().startOf(1) == Ticks(18); };
        QVERIFY(firstCellIsLonger());
        m_rig->selection.setCompared(a);
        QVERIFY(!firstCellIsLonger());
        dragMouse(&m_rig->preview, m_rig->inPreview(0, 0), m_rig->inPreview(2, 0));
        QVERIFY(step(0).duration == Ticks(18) && step(0).pivot != a->findClip(AnimationRig::attack)->steps[0].pivot);
        m_rig->editClip([](Clip& clip) { clip.steps.pop_back(); });
        QVERIFY(firstCellIsLonger());
    }

    void eventsFireWhilePlayingButNotWhileScrubbing()
    {
        addEvents();
        dragMouse(m_rig->timeline.viewport(), m_rig->cell(2, Lane::Ruler), m_rig->cell(0, Lane::Ruler));
        pressKey(Qt::Key_Comma);
        QCOMPARE(m_rig->selection.items().steps, std::vector{2});
        pressKey(Qt::Key_Period);
        QVERIFY(m_rig->played.empty() && m_rig->fired.empty());

        pressKey(Qt::Key_Space);
        playback().advance(350ms);
        QVERIFY(m_rig->played == std::vector<Id>({"swing", "swing"}));
        QVERIFY(m_rig->fired == std::vector<Id>({"heavy"}));
    }

    void pausingSelectsTheFrameReachedAtTheChosenSpeed()
    {
        chooseOption(m_rig->dock, "speed", "0.5×");
        pressKey(Qt::Key_Space);
        playback().advance(250ms);
        QCOMPARE(m_rig->selection.items().steps, std::vector{1});
        pressKey(Qt::Key_Space);
        QCOMPARE(m_rig->selection.items().steps, std::vector{2});
    }

    void aClipThatEndsRestsAndRepeatsIfAsked()
    {
        m_rig->editClip([](Clip& clip) { clip.repeat = 1; });
        pressKey(Qt::Key_Space);
        playback().advance(1s);
        QCOMPARE(playback().playhead().step, 2);
        playback().advance(1s);
        QCOMPARE(playback().playhead().step, 0);
        actionNamed(m_rig->dock, "Repeat Clips That End").trigger();
        playback().advance(1s);
        QVERIFY(!playback().isPlaying());
    }

    void playingSurvivesEditsButYieldsToTheGame()
    {
        pressKey(Qt::Key_Space);
        pressKey(Qt::Key_BracketRight);
        m_rig->selection.selectEntry(&Selection::Items::shake, "heavy");
        QVERIFY(playback().isPlaying());
        m_rig->selection.selectClip({"sol", "attack"}, {2});
        QVERIFY(!playback().isPlaying());
        QCOMPARE(playback().playhead().step, 2);
        pressKey(Qt::Key_Space);
        m_rig->dock.hide();
        QVERIFY(!playback().isPlaying());
    }

    void theOnionSkinWrapsOnlyRoundALoop()
    {
        m_rig->editClip([](Clip& clip) {
            clip.steps.resize(5, clip.steps[0]);
            clip.steps[3].id = 3;
            clip.steps[4].id = 4;
            clip.steps[4].pivot.x += 14;
        });
        pressKey(Qt::Key_Home);
        pressKey(Qt::Key_0);
        const QPoint onLastFrame = m_rig->inPreview(-14, -3);
        const QRgb bare = shown().pixel(onLastFrame);
        pressKey(Qt::Key_O);
        QVERIFY(qRed(shown().pixel(onLastFrame)) > qRed(bare) + 30);
        m_rig->editClip([](Clip& clip) { clip.repeat = 1; });
        QCOMPARE(shown().pixel(onLastFrame), bare);
    }
};

SPROUT_SUITE(PreviewTest, "editor")

} // namespace sprout

#include "PreviewTest.moc"
