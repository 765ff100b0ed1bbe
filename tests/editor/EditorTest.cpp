#include "editor/document/Refresher.h"
#include "editor/form/FieldForm.h"
#include "editor/form/Picker.h"
#include "editor/form/UsesList.h"
#include "editor/shake/ShakePlot.h"
#include "editor/theme/Controls.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/Gestures.h"
#include "tests/support/Suite.h"

#include <QtWidgets>

namespace sprout {

class EditorTest : public QObject {
    Q_OBJECT

    /// The first control of this type that shows in the editor of the field `key`, or without one anywhere in the dock.
    template <class Control>
    Control* control(const QString& key = {}) const
    {
        for (QWidget* parent : key.isEmpty() ? QList<QWidget*>{m_dock} : m_dock->findChildren<QWidget*>(key)) {
            for (Control* found : parent->findChildren<Control*>()) {
                if (found->isVisible())
                    return found;
            }
        }
        qFatal("No control shows for \"%s\"", qPrintable(key));
    }
    QToolButton* button(const QString& text) const
    {
        for (QToolButton* found : m_dock->findChildren<QToolButton*>()) {
            if (found->isVisible() && (found->text() == text || found->accessibleName() == text))
                return found;
        }
        return nullptr;
    }
    void click(const QString& text) const
    {
        QVERIFY2(button(text), qPrintable(text));
        QTest::mouseClick(button(text), Qt::LeftButton);
    }
    QLineEdit* type(const QString& key, const QString& text) const
    {
        auto* box = control<QLineEdit>(key);
        QTest::mouseClick(box, Qt::LeftButton);
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
        return box;
    }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    static void roll(QWidget* widget)
    {
        QWheelEvent notch({4, 4}, widget->mapToGlobal(QPointF(4, 4)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &notch);
    }
    void showPage(int index) const
    {
        auto* tabs = control<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }
    const Content& content() const { return m_rig->document.content(); }
    const Shake& shake() const { return *content().shakes.find(m_rig->selection.items().shake); }
    int undoSteps() const { return m_rig->document.undoStack().count(); }

    std::unique_ptr<EditorRig> m_rig;
    QDockWidget* m_dock = nullptr;

private slots:
    void init()
    {
        QSettings().clear();
        m_rig = std::make_unique<EditorRig>();
        m_dock = &m_rig->showDock("Shake");
    }
    void cleanup() { m_rig.reset(); }

    void eachDragIsLiveAndOneStep()
    {
        auto* slider = control<QSlider>("strength");
        const auto at = [&](int percent) { return QPoint(slider->width() * percent / 100, slider->height() / 2); };
        QTest::mousePress(slider, Qt::LeftButton, {}, at(40));
        for (const int percent : {50, 60, 75}) {
            const double before = shake().strength;
            QTest::mouseMove(slider, at(percent));
            QVERIFY(shake().strength > before);
        }
        QTest::mouseRelease(slider, Qt::LeftButton, {}, at(75));
        QCOMPARE(undoSteps(), 1);
        QCOMPARE(control<QLineEdit>("strength")->text().toDouble(), shake().strength);
        QVERIFY(m_rig->view->hasFocus());

        QTest::mouseClick(slider, Qt::LeftButton, {}, at(10));
        QCOMPARE(undoSteps(), 2);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shake().strength, 1.0);
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(shake().strength > 2.5);
    }

    void typingIsLiveUndisturbedAndOneStep()
    {
        QLineEdit* box = type("frequency", "0");
        QCOMPARE(shake().frequency, 0.5); // The least there is.
        QTest::keyClicks(box, ".");
        m_rig->document.reloadArt({}, content().sprites.find("pip")->atlas);
        m_rig->selection.selectClip({"sol", "idle"});
        QCOMPARE(box->text(), "0.");
        QTest::keyClicks(box, "75");
        QCOMPARE(shake().frequency, 0.75);
        type("duration", "120.5");
        QCOMPARE(control<QLineEdit>("duration")->text(), "120.5");
        const int before = undoSteps();
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.undoStack().index(), before - 1);
        QCOMPARE(control<QLineEdit>("duration")->text(), "50");
    }

    void badTypingKeepsAGoodValue_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("kept");
        QTest::newRow("letters") << "wasd" << "6";
        QTest::newRow("not a number") << "nan" << "6";
        QTest::newRow("infinite") << "inf" << "6";
        QTest::newRow("too much") << "9000" << "40";
        QTest::newRow("too little") << "-3" << "0";
        QTest::newRow("decimal comma") << "2,5" << "2.5";
    }
    void badTypingKeepsAGoodValue()
    {
        QFETCH(QString, typed);
        QFETCH(QString, kept);
        const QLineEdit* box = type("x", typed);
        press(Qt::Key_Return);
        QCOMPARE(box->text(), kept);
        QCOMPARE(shake().x, kept.toDouble());
    }

    void visitingAFieldNeverRoundsIt()
    {
        QCOMPARE(type("frequency", "")->text(), "20.333");
        press(Qt::Key_Return);
        press(Qt::Key_Tab);
        QCOMPARE(undoSteps(), 0);
    }

    void theWheelChangesOnlyTheFocusedField()
    {
        roll(control<QSlider>("x"));
        roll(control<QLineEdit>("x"));
        roll(control<QComboBox>("waveform"));
        QCOMPARE(undoSteps(), 0);
        roll(type("x", ""));
        QCOMPARE(shake().x, 5.5);
        press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(shake().x, 10.5);
        QCOMPARE(undoSteps(), 1);
    }

    void changedValuesAreMarkedAndResetOneByOne()
    {
        QVERIFY(!button("Reset X"));
        type("x", "9");
        type("y", "2");
        click("Reset X");
        QVERIFY(!button("Reset X"));
        QVERIFY(button("Reset Y"));
        QCOMPARE(std::pair(shake().x, shake().y), std::pair(6.0, 2.0));
        click("Reset Shake");
        QVERIFY(content() == m_rig->document.builtIn());
    }

    void escapeGivesTheKeysBack()
    {
        const auto* keys = m_rig->window.findChild<QLabel*>("keys");
        type("x", "12");
        QVERIFY(keys->text().contains("Esc"));
        press(Qt::Key_Escape);
        QVERIFY(m_rig->view->hasFocus());
        QCOMPARE(keys->text(), "Keys go to the game");
        QCOMPARE(shake().x, 12.0);
    }

    void choosingByMouseLeavesTheKeysWithTheGame()
    {
        auto* picker = control<Picker>("waveform");
        QTest::mouseClick(picker, Qt::LeftButton);
        QTest::keyClick(picker->view(), Qt::Key_Down);
        QTest::keyClick(picker->view(), Qt::Key_Return);
        QCOMPARE(shake().waveform, Waveform::Sine);
        QTRY_VERIFY(m_rig->view->hasFocus());
    }

    void aSharedShortcutGoesToTheActionNearestTheFocus()
    {
        QString heard;
        makeAction(&m_rig->window, {}, {}, Qt::Key_F9, [&] {
            heard += "window ";
        })->setShortcutContext(Qt::WindowShortcut);
        makeAction(m_dock, {}, {}, Qt::Key_F9, [&] { heard += "dock "; });
        press(Qt::Key_F9);
        type("x", "");
        press(Qt::Key_F9);
        press(Qt::Key_F9);
        QCOMPARE(heard, "window dock dock ");
    }

    void aFormComesBackAfterHavingNothingToShow()
    {
        m_rig->document.edit("Delete", [](Content& changed) { changed.shakes = {}; });
        QVERIFY(!control<QLineEdit>("x")->isEnabled());
        QCOMPARE(control<QLineEdit>("x")->text(), "");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(control<QLineEdit>("x")->text(), "6");
    }

    void presetsAreAddedDuplicatedRenamedAndDeleted()
    {
        QVERIFY(!button("Delete Shake")->isEnabled());
        click("Duplicate Shake");
        QTest::keyClicks(QApplication::focusWidget(), "<b>R&D");
        press(Qt::Key_Return);
        QCOMPARE(shake().name, "<b>R&D");
        QCOMPARE(shake().duration, Duration(50ms));
        type("x", "30");
        click("Reset X");
        QCOMPARE(shake().x, 6.0);

        click("Add Shake");
        QTest::keyClicks(QApplication::focusWidget(), "Never mind");
        press(Qt::Key_Escape);
        QCOMPARE(shake().name, "New Shake");
        QCOMPARE(content().shakes.size(), 4u);
        click("Delete Shake");
        QCOMPARE(content().shakes.size(), 3u);
        QCOMPARE(shake().id, Id("hit"));
    }

    void firesOnceOrRepeatsUntilHidden()
    {
        press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(m_rig->fired, std::vector<Id>{"hit"});
        click("Repeat");
        QTRY_VERIFY(m_rig->fired.size() >= 3);
        const QToolButton* repeat = button("Repeat");
        m_rig->showDock("History");
        QTRY_VERIFY(!repeat->isChecked());
    }

    void thePlotFollowsEditsAndThePointer()
    {
        auto* plot = control<ShakePlot>();
        const QImage before = plot->grab().toImage();
        m_rig->setStrength(1.5);
        QVERIFY(plot->grab().toImage() != before);
        QTest::mouseMove(plot, {20, 20});
        QTRY_VERIFY(plot->playhead() > 0ms);
    }

    void aShakeLeadsToItsFramesAndBack()
    {
        auto* uses = control<UsesList>();
        QCOMPARE(uses->count(), 0);
        QTest::keyClick(control<Picker>(), Qt::Key_Down);
        QCOMPARE(uses->count(), 1);
        QCOMPARE(uses->item(0)->text(), "Pip / attack, frame 2 (hit)");
        QTest::mouseClick(uses->viewport(), Qt::LeftButton, {}, uses->visualItemRect(uses->item(0)).center());
        const Selection::Items found = m_rig->selection.items();
        QCOMPARE(found.clip, (ClipRef{"pip", "attack"}));
        QCOMPARE(found.steps, std::vector{content().findClip(found.clip)->steps[1].id});

        m_rig->selection.select({.shake = "hit"});
        m_rig->selection.selectClip(found.clip, found.steps);
        QCOMPARE(shake().id, Id("heavy"));
    }

    void fighterNumbersStatesAndProjectilesAreLive()
    {
        m_dock = &m_rig->showDock("Fighter");
        QTest::keyClick(control<Picker>(), Qt::Key_Down);
        QCOMPARE(m_rig->selection.items().clip, (ClipRef{"sol", "idle"}));
        type("runSpeed", "700");
        QCOMPARE(content().fighters.find("sol")->runSpeed, 700.0);
        QCOMPARE(content().fighters.find("pip")->runSpeed, 480.0);

        showPage(2);
        QTest::keyClicks(control<Picker>("dodge"), "a");
        QCOMPARE(content().fighters.find("sol")->clipOf(State::Dodge), Id("attack"));
        m_rig->selection.selectClip({"pip", "idle"});
        QCOMPARE(control<Picker>("dodge")->currentText(), "None");

        showPage(3);
        QTest::mouseClick(control<QCheckBox>("pierces"), Qt::LeftButton, {}, {6, 9});
        QVERIFY(content().shots.find("seed")->pierces);
        QCOMPARE(control<UsesList>()->count(), 1);
        m_rig->document.edit("Delete", [](Content& changed) { changed.sprites.remove("sol"); });
        QCOMPARE(control<Picker>("clip")->placeholderText(), "sol/idle (missing)");
    }

    void historyGoesToAnyStep()
    {
        type("x", "12");
        type("y", "3");
        m_dock = &m_rig->showDock("History");
        auto* view = control<QUndoView>();
        const QModelIndex first = view->model()->index(1, 0);
        QCOMPARE(first.data().toString(), "Set X to 12 px");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(first).center());
        QCOMPARE(std::pair(shake().x, shake().y), std::pair(12.0, 6.0));
    }

    void aDockBehindAnotherDoesNoWork()
    {
        int refreshes = 0;
        refreshWhileShown(m_dock->widget(), {m_rig->document, m_rig->selection, *m_rig}, [&] { ++refreshes; });
        m_rig->showDock("History");
        m_rig->setStrength(2);
        m_rig->setStrength(3);
        QCOMPARE(refreshes, 0);
        m_rig->showDock("Shake");
        QCOMPARE(refreshes, 1);
        QCOMPARE(control<QLineEdit>("strength")->text(), "3");
    }

    void aDockBehindAnotherTakesNoKeys()
    {
        for (QDockWidget* dock : m_rig->window.findChildren<QDockWidget*>()) {
            const QList<QDockWidget*> others = m_rig->window.tabifiedDockWidgets(dock);
            if (others.isEmpty())
                continue;
            m_rig->showDock(dock->windowTitle());
            for (int tabs = 0; tabs < 200 && !dock->isAncestorOf(QApplication::focusWidget()); ++tabs)
                press(Qt::Key_Tab);
            QVERIFY2(dock->isAncestorOf(QApplication::focusWidget()), qPrintable(dock->windowTitle()));

            m_rig->showDock(others.front()->windowTitle());
            QVERIFY(m_rig->view->hasFocus());
            for (int tabs = 0; tabs < 200; ++tabs) {
                press(Qt::Key_Tab);
                QVERIFY2(!dock->isAncestorOf(QApplication::focusWidget()), qPrintable(dock->windowTitle()));
            }
        }
    }

    void turningToAnotherTabLeavesTheGameItsSize()
    {
        const QSize size = m_rig->view->size();
        for (const QDockWidget* dock : m_rig->window.findChildren<QDockWidget*>()) {
            m_rig->showDock(dock->windowTitle());
            QCOMPARE(m_rig->view->size(), size);
        }
    }

    void keysDoNotReachTheHueOfASpriteDeletedBehindATab()
    {
        m_rig->showDock("Sprite").findChild<QSlider*>("hue")->setFocus();
        m_rig->showDock("Sound");
        m_rig->document.edit("Delete", [](Content& changed) { changed.sprites = {}; });
        press(Qt::Key_Right);
        QCOMPARE(undoSteps(), 1);
        m_dock = &m_rig->showDock("Sprite");
        QVERIFY(!button("Edit Art")->isEnabled());
    }

    void hiddenItLeavesJustTheGame()
    {
        m_rig->showDock("Fighter").setFloating(true);
        m_rig->showDock("Shake");
        m_rig->editor.setShown(false);
        QTRY_COMPARE(m_rig->view->size(), m_rig->window.size());
        for (const QDockWidget* dock : m_rig->window.findChildren<QDockWidget*>())
            QVERIFY(!dock->isVisible());
        m_rig->editor.setShown(true);
        QTRY_VERIFY(m_dock->widget()->isVisible());
    }

    void theLayoutComesBackUntilItIsReset()
    {
        m_rig->window.addDockWidget(Qt::TopDockWidgetArea, m_dock);
        m_rig->showDock("History").close();
        m_rig->editor.saveLayout();
        m_rig.reset();
        m_rig = std::make_unique<EditorRig>();
        m_dock = &m_rig->showDock("Shake");
        QCOMPARE(m_rig->window.dockWidgetArea(m_dock), Qt::TopDockWidgetArea);

        const QList<QAction*> actions = m_rig->window.findChildren<QAction*>();
        (*std::ranges::find(actions, "&Reset Layout", &QAction::text))->trigger();
        QCOMPARE(m_rig->window.dockWidgetArea(m_dock), Qt::RightDockWidgetArea);
        for (const QDockWidget* dock : m_rig->window.findChildren<QDockWidget*>())
            QVERIFY(dock->isVisible());
        QTRY_VERIFY(m_rig->view->width() >= 640 && m_rig->view->height() >= 400);
        QCOMPARE(m_rig->window.size(), QSize(1366, 768));
    }

    void aListFieldIsEditedInAFormAndUndone()
    {
        Document& document = m_rig->document;
        document.edit("Stage",
                      [](Content& content) { content.stages.put({.id = "yard", .layers = {{.parallax = 0.5}}}); });
        FieldForm<Stage> form({document, m_rig->selection, *m_rig},
                              bindEntry(&Content::stages, [] { return Id("yard"); }), {fieldOf<Stage>("layers")});
        form.show();
        const auto parallaxes = [&] {
            QList<double> values;
            std::ranges::transform(document.content().stages.find("yard")->layers, std::back_inserter(values),
                                   &Layer::parallax);
            return values;
        };
        actionNamed(form, "Add").trigger();
        typeInto(form, "parallax", "2");
        QCOMPARE(parallaxes(), QList<double>({0.5, 2}));
        actionNamed(form, "Remove").trigger();
        QCOMPARE(parallaxes(), QList<double>{0.5});
        document.undoStack().undo();
        document.undoStack().undo();
        QCOMPARE(parallaxes(), QList<double>({0.5, 0.5}));
    }
};

SPROUT_SUITE(EditorTest, "editor")

} // namespace sprout

#include "EditorTest.moc"
