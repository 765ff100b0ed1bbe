#include "editor/animation/preview/Preview.h"
#include "editor/animation/timeline/Timeline.h"
#include "editor/clips/ClipEdits.h"
#include "editor/fighter/FighterDock.h"
#include "editor/fighter/MoveTable.h"
#include "editor/form/ClipPicker.h"
#include "editor/form/FieldEditor.h"
#include "tests/support/Driving.h"
#include "tests/support/Gestures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QTabWidget>

namespace sprout {

/// Making a move in the real window.
class MoveEditingTest : public QObject {
    Q_OBJECT

    const Content& content() { return m_rig->window.document().content(); }
    const Fighter& pea() { return *content().fighters.find("pea"); }
    const Clip& clip() { return *content().findClip(m_rig->window.workbench().selection.items().clip); }
    Timeline& timeline() { return *m_rig->window.findChild<Timeline*>(); }

    /// The control of the one field with this key that shows.
    QWidget* field(const char* key)
    {
        const QList<FieldEditor*> editors = m_rig->window.findChildren<FieldEditor*>(key);
        const auto shown = std::ranges::find_if(editors, &QWidget::isVisible);
        return shown == editors.end() ? nullptr : (*shown)->focusProxy();
    }
    void type(const char* key, const QString& text)
    {
        QTest::keyClick(field(key), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field(key), text);
        QTest::keyClick(field(key), Qt::Key_Return);
    }
    static void search(QWidget* picker, const QString& text)
    {
        static_cast<QComboBox*>(picker)->showPopup();
        auto* line = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }
    void addTo(int step, Lane lane, const QString& kind = {})
    {
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {},
                          timeline().cells().cell(step, Lane::Frames).center());
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, {20, timeline().cells().lane(lane).center().y()});
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->hide();
            for (QAction* action : menu->actions()) {
                if (action->text().startsWith(kind))
                    action->trigger();
            }
        }
    }

    std::unique_ptr<WindowRig> m_rig;
    MoveTable* m_table = nullptr;

private slots:
    void init()
    {
        QSettings().clear();
        m_rig = std::make_unique<WindowRig>();
        m_rig->edit();
        auto* dock = m_rig->window.findChild<FighterDock*>();
        dock->raise();
        dock->findChild<QTabWidget*>()->setCurrentIndex(1);
        m_table = dock->findChild<MoveTable*>();
        QTRY_VERIFY(m_table->isVisible());
        QTRY_COMPARE(m_table->topLevelItemCount(), int(pea().moves.size()));
    }
    void cleanup()
    {
        m_rig->window.document().undoStack().setClean();
        m_rig.reset();
    }

    void aClipBecomesAMoveInOneStepAndLoopsOnTheDummy()
    {
        const Clip run = *content().findClip({"pea", "run"});
        search(m_rig->window.findChild<ClipPicker*>("add-move"), run.name);
        QCOMPARE(m_rig->window.document().undoStack().count(), 1);
        const Move added = pea().moves.back();
        QCOMPARE(inputName(added.button, added.aim), "Side + Attack");
        QCOMPARE(clip().id, added.clip);
        QVERIFY(*content().findClip({"pea", "run"}) == run);
        QTRY_COMPARE(m_table->currentItem()->text(MoveTable::Damage), "8");

        clickButton(m_rig->window, "Perform");
        m_rig->tick();
        const auto damageInTake = [&] { return m_rig->session().take()->records().back().moment.readout.damage; };
        QCOMPARE(damageInTake(), 8);

        const int strike = int(std::ranges::find_if(clip().steps, &Step::attacks) - clip().steps.begin());
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {},
                          timeline().cells().cell(strike, Lane::HitBoxes).center());
        QCOMPARE(field("hitStun")->accessibleDescription(), "16");
        const int advantage = m_table->currentItem()->text(MoveTable::OnHit).toInt();
        type("hitStun", "26");
        QTRY_COMPARE(m_table->currentItem()->text(MoveTable::OnHit).toInt(), advantage + 10);
        type("damage", "20");
        QCOMPARE(damageInTake(), 20);

        // The loop takes up a new input and a new hold, in place of the old loop.
        const int first = m_rig->session().take()->first();
        QTest::keyClick(field("direction"), Qt::Key_Down);
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, timeline().cells().cell(0, Lane::Frames).center());
        type("hold", "20");
        m_rig->tick();
        QCOMPARE(pea().moves.back().aim, Aim::Up);
        QCOMPARE(damageInTake(), 30);
        QCOMPARE(m_rig->session().take()->first(), first);
    }

    void aClickOnARowSelectsItsMoveAndItsClip()
    {
        for (const int row : {0, 1, 2, 0, 6, 5}) {
            QTest::mouseClick(m_table->viewport(), Qt::LeftButton, {},
                              m_table->visualItemRect(m_table->topLevelItem(row)).center());
            QCOMPARE(m_rig->window.workbench().selection.items().move, pea().moves[row].id);
            QCOMPARE(clip().id, pea().moves[row].clip);
        }
    }

    void aHitBoxAfterAGrabIsItsThrowAndACopyTakesItsMovesName()
    {
        search(m_rig->window.findChild<ClipPicker*>("add-move"), "Idle");
        type("name", "Hug");
        QCOMPARE(clip().name, "Hug");
        const ClipRef hug{"pea", clip().id};
        m_rig->window.document().edit("Grab", [&](Content& edited) {
            edited.editClip(
                hug, [](Clip& clip) { std::ranges::find_if(clip.steps, &Step::attacks)->hitBoxes[0].grabs = true; });
        });
        addTo(int(clip().steps.size()) - 1, Lane::HitBoxes);
        QVERIFY(!clip().steps.back().hitBoxes.at(0).grabs);
        QTRY_COMPARE(m_table->currentItem()->text(MoveTable::Damage), "16");
    }

    void nothingTakesUpANewClipInThePlaceOfADeletedOne()
    {
        Content edited = content();
        removeClip(edited, {"cactus", "attack-2"});
        removeClip(edited, {"cactus", "special"});
        QCOMPARE(edited.sprites.find("cactus")->clipsFrom("attack", &Branch::isLink).size(), 1U);
        QVERIFY(std::ranges::all_of(edited.findClip({"cactus", "attack"})->steps,
                                    [](const Step& step) { return step.branches.empty(); }));
        QVERIFY(!edited.fighters.find("cactus")->findMove("special")->clip);
    }

    void aBranchIsAddedInTheTimelineAndGivenItsClipBySearch()
    {
        m_table->setCurrentItem(m_table->topLevelItem(1));
        addTo(1, Lane::Branches, "Counter");
        static_cast<QComboBox*>(m_rig->window.findChild<QComboBox*>("clips"))->showPopup();
        const auto* list = QApplication::activePopupWidget()->findChild<QListWidget*>();
        QVERIFY(!list->item(0)->data(Qt::DecorationRole).value<QPixmap>().isNull());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());

        search(field("then")->parentWidget()->parentWidget()->findChild<ClipPicker*>(), "storm PEA");
        QVERIFY(clip().steps[1].branches == (std::vector{Branch{Trigger::BeingHit, Outcome::GoToClip, "special"}}));
    }

    void aPointIsDraggedAndRenamedAlongWithWhatUsesIt()
    {
        m_table->setCurrentItem(m_table->topLevelItem(1));
        addTo(1, Lane::Points);
        const auto step = [&] { return clip().steps[1]; };
        const Vector2 place = step().points.at(0).place;
        auto* preview = m_rig->window.findChild<Preview*>();
        const auto seen = [&](Vector2 at) {
            return preview->toView(QPointF(at.x - step().pivot.x, at.y - step().pivot.y)).toPoint();
        };
        dragMouse(preview, seen(place), seen(place + Vector2{6, -4}));
        QVERIFY(step().points[0].place == place + Vector2(6, -4));

        addTo(1, Lane::Events, "Shot");
        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {}, timeline().cells().cell(1, Lane::Points).center());
        type("name", "muzzle");
        QCOMPARE(step().events.back().point, "muzzle");

        QTest::mouseClick(timeline().viewport(), Qt::LeftButton, {},
                          timeline().cells().chip(1, {PartKind::Event, int(step().events.size()) - 1}).center());
        QTest::keyClick(field("from"), Qt::Key_Up);
        QCOMPARE(step().events.back().from, Anchor::Art);
        QVERIFY(step().events.back().offset == step().points[0].place);
    }
};

SPROUT_SUITE(MoveEditingTest, "moves editor")

} // namespace sprout

#include "MoveEditingTest.moc"
