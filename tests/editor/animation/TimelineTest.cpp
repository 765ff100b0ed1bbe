#include "editor/animation/inspector/Inspector.h"
#include "editor/animation/model/FrameData.h"
#include "editor/clips/FrameDrag.h"
#include "tests/support/AnimationRig.h"
#include "tests/support/Driving.h"
#include "tests/support/Suite.h"

#include <QMimeData>
#include <QScrollArea>

namespace sprout {

class TimelineTest : public QObject {
    Q_OBJECT

    using TickList = QList<double>;

    void dragEdge(int step, double ticks, bool holds = false)
    {
        const TimelineLayout& cells = m_rig->timeline.cells();
        const QPoint edge(cells.edgeX(step + 1), m_rig->cell(step).y());
        dragMouse(m_rig->timeline.viewport(), edge, edge + QPoint(int(ticks * cells.pixelsPerTick()), 0), {}, holds);
    }

    std::unique_ptr<AnimationRig> m_rig;

private slots:
    void init() { m_rig = std::make_unique<AnimationRig>(); }
    void cleanup() { m_rig.reset(); }

    void draggingAnEdgeRetimesInWholeTicksAsOneUndoStep()
    {
        const auto widthOf = [this](int step) { return m_rig->timeline.cells().cell(step, Lane::Frames).width(); };
        dragEdge(0, 6.3);
        QCOMPARE(m_rig->ticks(), TickList({12, 6, 6}));
        QVERIFY(std::abs(widthOf(0) - 2 * widthOf(1)) <= 2);
        QCOMPARE(m_rig->undoSteps(), 1);
        QCOMPARE(m_rig->dock.findChild<QWidget*>("frame-data")->accessibleDescription().section(u',', 0, 2),
                 "Start-up 12, Active 6, Recovery 6");
        dragEdge(1, -9);
        QCOMPARE(m_rig->ticks(), TickList({12, 1, 6}));
    }

    void draggingASelectedEdgeSharesTheDistance()
    {
        pressKey(Qt::Key_A, Qt::ControlModifier);
        dragEdge(2, -6);
        QCOMPARE(m_rig->ticks(), TickList({4, 4, 4}));
    }

    void aDurationSetInTicksStaysExactInOtherUnits()
    {
        m_rig->click(m_rig->cell(1));
        typeInField(m_rig->dock, "ticks", "7");
        chooseOption(m_rig->dock, "unit", "fps");
        m_rig->click(m_rig->cell(2));
        typeInField(m_rig->dock, "fps", "12");
        QCOMPARE(m_rig->clip().steps[1].duration, Duration(Ticks(7)));
        QCOMPARE(m_rig->clip().steps[2].duration, Duration(Ticks(5)));
    }

    void durationsAreSteppedMultipliedAndFitted()
    {
        pressKey(Qt::Key_BracketRight);
        QCOMPARE(m_rig->ticks(), TickList({7, 6, 6}));
        m_rig->click(m_rig->cell(1), Qt::ShiftModifier);
        actionNamed(m_rig->dock, "Multiply…").trigger();
        answerPrompt(m_rig->dock, "2");
        QCOMPARE(m_rig->ticks(), TickList({14, 12, 6}));
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_T);
        answerPrompt(m_rig->dock, "20");
        QCOMPARE(m_rig->ticks(), TickList({9, 7, 4}));
    }

    void fittingLeavesNoFrameWithoutTime()
    {
        Clip clip = m_rig->clip();
        fitDurations(clip, {0, 1, 2}, Ticks(2));
        QCOMPARE(totalDuration(clip, {0, 1, 2}), Duration(Ticks(2)));
        QCOMPARE(std::ranges::count(clip.steps, Duration(), &Step::duration), 0);
    }

    void framesAreReorderedAndCopiedByDragging()
    {
        dragMouse(m_rig->timeline.viewport(), m_rig->cell(0), m_rig->cell(2) + QPoint(20, 0));
        QCOMPARE(m_rig->letters(), "dec");
        QCOMPARE(m_rig->selection.items().steps, std::vector{0});
        m_rig->click(m_rig->cell(0), Qt::ControlModifier);
        dragMouse(m_rig->timeline.viewport(), m_rig->cell(2), m_rig->cell(1) - QPoint(20, 0), Qt::ControlModifier);
        QCOMPARE(m_rig->letters(), "ddcec");
    }

    void keysDuplicateReverseMoveAndDelete()
    {
        pressKey(Qt::Key_Right, Qt::ShiftModifier);
        pressKey(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(m_rig->letters(), "cdcde");
        pressKey(Qt::Key_R);
        QCOMPARE(m_rig->letters(), "cddce");
        pressKey(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(m_rig->letters(), "cdedc");
        pressKey(Qt::Key_Delete);
        QCOMPARE(m_rig->letters(), "cde");
        QCOMPARE(m_rig->selection.items().steps, std::vector{2});
    }

    void framesPasteIntoOtherClipsOfTheirSpriteOnly()
    {
        m_rig->click(m_rig->cell(1));
        pressKey(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(m_rig->letters(), "ce");
        pressKey(Qt::Key_PageUp);
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(m_rig->letters(), "adb");
        QCOMPARE(m_rig->clip().steps[1].hitBoxes.size(), 1U);
        chooseOption(m_rig->dock, "sprites", "Sol");
        pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(m_rig->letters(), "ab");
    }

    void framesDroppedFromTheAtlasGoInTheNearestGap()
    {
        for (const Id sprite : {Id("sol"), Id("pip")}) {
            const std::unique_ptr<QMimeData> frames = frameDragOf(sprite, {1, 0});
            const QPoint point = m_rig->cell(1) - QPoint(20, 0);
            QDragEnterEvent enter(point, Qt::CopyAction, frames.get(), Qt::LeftButton, {});
            QDropEvent drop(point, Qt::CopyAction, frames.get(), Qt::LeftButton, {});
            QApplication::sendEvent(m_rig->timeline.viewport(), &enter);
            if (enter.isAccepted())
                QApplication::sendEvent(m_rig->timeline.viewport(), &drop);
        }
        QCOMPARE(m_rig->letters(), "cbade");
    }

    void theIntroKeepsItsFramesThroughEdits()
    {
        m_rig->click(m_rig->cell(2));
        pressKey(Qt::Key_L);
        QCOMPARE(m_rig->clip().introSteps, 2);
        pressKey(Qt::Key_Home);
        pressKey(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(m_rig->letters(), "dce");
        QCOMPARE(m_rig->clip().introSteps, 2);
        pressKey(Qt::Key_Delete);
        QCOMPARE(m_rig->clip().introSteps, 1);
    }

    void clickingAHitReachesItsValuesOnEveryActiveFrame()
    {
        dragMouse(m_rig->timeline.viewport(), m_rig->cell(1, Lane::HitBoxes), m_rig->cell(2, Lane::HitBoxes),
                  Qt::ControlModifier);
        m_rig->click(m_rig->cell(1, Lane::HitBoxes));
        typeInField(m_rig->dock, "damage", "21");
        typeInField(m_rig->dock, "knockback", "700");
        typeInField(m_rig->dock, "hitStop", "12");
        chooseOption(m_rig->dock, "shake", "Hit");
        const std::vector<HitBox> heavy{{.box = {8, 4, 8, 8}, .damage = 21, .knockback = 700, .hitStopTicks = 12}};
        QVERIFY(m_rig->clip().steps[1].hitBoxes == heavy);
        QVERIFY(m_rig->clip().steps[2].hitBoxes == heavy);

        auto* reset = m_rig->dock.findChild<QWidget*>("reset-damage");
        QVERIFY(reset->isVisible());
        QTest::mouseClick(reset, Qt::LeftButton);
        QCOMPARE(m_rig->clip().steps[1].hitBoxes[0].damage, HitBox().damage);
        QVERIFY(!reset->isVisible());
    }

    void aHitBoxFitsTheDefaultLayoutWithItsAreaOnATabBeside()
    {
        m_rig->click(m_rig->cell(1, Lane::HitBoxes));
        auto* inspector = m_rig->dock.findChild<Inspector*>();
        const auto* page = static_cast<QScrollArea*>(inspector->currentWidget());
        QVERIFY(page->widget()->sizeHint().height() <= page->viewport()->height());
        inspector->setCurrentIndex(inspector->currentIndex() + 1);
        typeInField(*inspector, "width", "5");
        QCOMPARE(m_rig->clip().steps[1].hitBoxes[0].box.width, 5.0);
    }

    void eventsAreAddedMovedAndDeleted()
    {
        actionNamed(m_rig->dock, "Shake").trigger();
        chooseOption(m_rig->dock, "shake", "Heavy");
        dragMouse(m_rig->timeline.viewport(), m_rig->cell(0, Lane::Events), m_rig->cell(2, Lane::Events));
        QVERIFY(m_rig->clip().steps[0].events.empty());
        QVERIFY((m_rig->clip().steps[2].events == std::vector<Event>{{.kind = EventKind::Shake, .shake = "heavy"}}));
        m_rig->timeline.setFocus();
        pressKey(Qt::Key_Delete);
        QVERIFY(m_rig->clip().steps[2].events.empty());
        QCOMPARE(m_rig->letters(), "cde");
    }

    void anEventAddedToASelectedHitHappensOnce()
    {
        m_rig->editClip([](Clip& clip) { clip.steps[2].hitBoxes = clip.steps[1].hitBoxes; });
        m_rig->click(m_rig->cell(2, Lane::HitBoxes));
        QCOMPARE(m_rig->selection.items().steps.size(), 2u);
        actionNamed(m_rig->dock, "Shake").trigger();
        QCOMPARE(m_rig->clip().steps[1].events.size(), 1u);
        QCOMPARE(m_rig->clip().steps[2].events.size(), 1u);
    }

    void deletingAnEventJustAddedToManyFramesSparesTheirOthers()
    {
        pressKey(Qt::Key_A, Qt::ControlModifier);
        actionNamed(m_rig->dock, "Shake").trigger();
        pressKey(Qt::Key_Delete);
        QVERIFY(m_rig->clip().steps[0].events.empty());
        QVERIFY(m_rig->clip().steps[1].events.at(0).kind == EventKind::Spawn);
    }

    void frameDataFollowsTheOrderOfPlay()
    {
        Clip clip = m_rig->clip();
        clip.steps[0].duration = Ticks(2);
        clip.direction = Direction::Reverse;
        clip.repeat = 1;
        QVERIFY(frameDataOf(clip) == (FrameData{Ticks(6), Ticks(6), Ticks(2)}));
        clip.repeat = 60000;
        QVERIFY(frameDataOf(clip) == (FrameData{Ticks(6), Ticks(14 * 60000 - 8), Ticks(2)}));
        QVERIFY(!frameDataOf(*m_rig->document.content().findClip({"pip", "idle"})));
    }

    void anUndoDuringADragEndsIt()
    {
        pressKey(Qt::Key_D, Qt::ControlModifier);
        dragEdge(3, -2, true);
        m_rig->document.undoStack().setIndex(0);
        QMouseEvent move(QEvent::MouseMove, m_rig->cell(0), {}, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(m_rig->timeline.viewport(), &move);
        QTest::mouseRelease(m_rig->timeline.viewport(), Qt::LeftButton);
        QVERIFY(m_rig->document.content() == m_rig->document.builtIn());
    }

    void theLayoutHasALongerClipBeforeThePlayheadMovesIntoIt()
    {
        auto* playback = m_rig->dock.findChild<Playback*>();
        const int lastStep = m_rig->clip().steps.back().id;
        m_rig->selection.selectClip({"pip", "idle"});
        playback->play();
        int stepsLaidOut = 0;
        connect(playback, &Playback::moved, this,
                [&] { stepsLaidOut = m_rig->timeline.cells().playheadAt(INT_MAX / 2).step + 1; });
        m_rig->selection.selectClip(AnimationRig::attack, {lastStep});
        playback->disconnect(this);
        QCOMPARE(stepsLaidOut, 3);
    }

    void shortcutsStayInTheDock()
    {
        m_rig->view->setFocus();
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Delete, Qt::Key_BracketRight})
            pressKey(key);
        QCOMPARE(m_rig->undoSteps(), 0);
        QVERIFY(m_rig->selection.items().steps.empty());
    }

    void aHiddenDockRestsAndThenCatchesUp()
    {
        m_rig->dock.hide();
        m_rig->selection.selectClip({"sol", "idle"});
        QVERIFY(m_rig->dock.shownClip() == AnimationRig::attack);
        m_rig->dock.show();
        QVERIFY(m_rig->dock.shownClip() == (ClipRef{"sol", "idle"}));
    }

    void clipsAreMadeRenamedAndDeleted()
    {
        actionNamed(m_rig->dock, "Duplicate Clip").trigger();
        QCOMPARE(m_rig->clip().name, "attack copy");
        QCOMPARE(m_rig->letters(), "cde");
        actionNamed(m_rig->dock, "Delete Clip").trigger();
        settle();
        QCOMPARE(m_rig->clip().name, "idle");

        actionNamed(m_rig->dock, "Rename Clip…").trigger();
        answerPrompt(m_rig->dock, " <b>rest ");
        const Content& renamed = m_rig->document.content();
        QCOMPARE(clipFor(*renamed.fighters.find("pip"), *renamed.sprites.find("pip"), State::Idle)->name, "<b>rest");

        actionNamed(m_rig->dock, "New Clip…").trigger();
        answerPrompt(m_rig->dock, "attack");
        QCOMPARE(m_rig->clip().name, "attack 2");
        QCOMPARE(m_rig->letters(), "");
    }

    void deletingAClipSaysWhatUsesIt()
    {
        m_rig->selection.selectClip({"sol", "idle"});
        const Replies replies{"Cancel", "Delete"};
        actionNamed(m_rig->dock, "Delete Clip").trigger();
        settle();
        QVERIFY(m_rig->document.content().findClip({"sol", "idle"}));
        QVERIFY(replies.seen[0].contains("Fighter Sol: Idle") && replies.seen[0].contains("Shot Seed"));
        actionNamed(m_rig->dock, "Delete Clip").trigger();
        settle();
        QVERIFY(!m_rig->document.content().findClip({"sol", "idle"}));
    }

    void everythingMayBeDeletedAndUndoneWhileItPlays()
    {
        const std::vector<Document::Change> deletions{
            [](Content& content) { content.editClip(AnimationRig::attack, [](Clip& clip) { clip.steps.resize(1); }); },
            [](Content& content) { content.editClip(AnimationRig::attack, [](Clip& clip) { clip.steps.clear(); }); },
            [](Content& content) { content.sprites.edit("pip", [](Sprite& sprite) { sprite.clips.clear(); }); },
            [](Content& content) { content.sprites.remove("pip"); }, [](Content& content) { content = {}; }};
        m_rig->click(m_rig->cell(1, Lane::HitBoxes));
        pressKey(Qt::Key_Space);
        for (const Document::Change& deletion : deletions) {
            m_rig->document.edit("Delete", deletion);
            m_rig->window.grab();
            for (const Qt::Key key :
                 {Qt::Key_Period, Qt::Key_End, Qt::Key_Left, Qt::Key_Return, Qt::Key_Plus, Qt::Key_Space}) {
                m_rig->timeline.setFocus();
                pressKey(key);
            }
            dragMouse(m_rig->timeline.viewport(), {100, 8}, {200, 8});
        }
        m_rig->document.undoStack().setIndex(0);
        m_rig->selection.selectClip(AnimationRig::attack);
        QCOMPARE(m_rig->letters(), "cde");
    }
};

SPROUT_SUITE(TimelineTest, "editor")

} // namespace sprout

#include "TimelineTest.moc"
