#include "tests/support/RandomUser.h"

#include "app/view/GameView.h"
#include "editor/dialogs/JobDialog.h"
#include "tests/support/Driving.h"
#include "tests/support/Gestures.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QDrag>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QThread>
#include <QWindow>

namespace sprout {
namespace {

/// These would end the run, or write into the checkout.
bool isOffLimits(const QAction& action)
{
    return action.text().contains("Quit") || action.text().contains("Built-in Assets");
}

/// One that belongs to a dock can only be reached while the dock's contents show.
bool isWithinReach(const QAction& action)
{
    const auto* owner = qobject_cast<const QWidget*>(action.parent());
    if (owner && owner->isWindow() && owner->parentWidget())
        owner = owner->parentWidget();
    if (const auto* dock = qobject_cast<const QDockWidget*>(owner))
        owner = dock->widget();
    return action.isEnabled() && action.isVisible() && !action.menu() && owner && owner->isVisible();
}

/// A path that was typed over could lead anywhere.
bool holdsPath(const QWidget* widget)
{
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    return field && field->text().contains(u'/');
}

/// To whichever window has the keys, which during a change of focus is none.
void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    if (QWindow* window = QGuiApplication::focusWindow())
        QTest::keyClick(window, key, modifiers);
}

} // namespace

RandomUser::RandomUser(MainWindow& window, QString playground, QStringList files, std::uint64_t seed)
    : m_window(window), m_playground(std::move(playground)), m_files(std::move(files)), m_random(seed)
{}

void RandomUser::act(int actions)
{
    m_actionsLeft = actions;
    QEventLoop loop;
    QTimer timer;
    QWidget* busyTop = nullptr;
    int busyLevel = 0; // Only a dialog or menu that an action has opened, with a loop of its own, may interrupt it.
    // Queued, because a timer does not fire again while the dialog that it opened is still open.
    QObject::connect(
        &timer, &QTimer::timeout, &loop,
        [&] {
            QWidget* popup = QApplication::activePopupWidget();
            QWidget* top = popup ? popup : QApplication::activeModalWidget();
            const int level = QThread::currentThread()->loopLevel();
            if (busyLevel > 0 && level > busyLevel && QGuiApplication::platformName() != "offscreen")
                QDrag::cancel(); // A real drag waits for a real mouse.
            if (busyLevel > 0 && (!top || top == busyTop || level <= busyLevel))
                return;
            const QScopedValueRollback busy(busyLevel, level);
            const QScopedValueRollback busyIn(busyTop, top);
            if (m_actionsLeft-- > 0)
                actOnce();
            else if (top)
                top->close();
            else if (!JobDialog::isBusy(m_window))
                loop.quit();
        },
        Qt::QueuedConnection);
    timer.start(1);
    loop.exec();
}

void RandomUser::actOnce()
{
    m_window.view().advance(m_random.between(1, 4));
    QWidget* dialog = QApplication::activeModalWidget();
    m_dialogsSeen += int(dialog && dialog != m_dialog);
    m_dialog = dialog;
    if (QWidget* popup = QApplication::activePopupWidget()) {
        if (auto* menu = qobject_cast<QMenu*>(popup)) {
            choose(*menu);
        } else {
            type(anyOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape}));
        }
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        answer(*files);
    } else if (dialog) {
        auto* buttons = dialog->findChild<QDialogButtonBox*>();
        if (m_random.chance(0.75))
            useControl(*dialog);
        else if (buttons && !buttons->buttons().isEmpty())
            anyOf(buttons->buttons())->click();
        else
            dialog->close();
    } else {
        useWindow();
    }
}

void RandomUser::answer(QFileDialog& dialog)
{
    QString path = anyOf(m_files);
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = QString("%1/saved %2").arg(m_playground).arg(m_random.between(1, 3));
    else if (dialog.fileMode() == QFileDialog::Directory)
        path = QFileInfo(path).path();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).done(m_random.chance(0.8) ? QDialog::Accepted : QDialog::Rejected);
}

void RandomUser::choose(QMenu& menu)
{
    QAction* action = menu.isEmpty() ? nullptr : anyOf(menu.actions());
    if (action && action->isEnabled() && !action->isSeparator() && !isOffLimits(*action)) {
        menu.setActiveAction(action);
        type(Qt::Key_Return);
    } else {
        menu.close();
    }
}

void RandomUser::useWindow()
{
    m_window.show(); // The menu's Exit closes it.
    if (!m_window.isActiveWindow())
        m_window.activateWindow();
    const int roll = m_random.between(0, 199);
    if (!m_window.isEditorShown() && roll < 40)
        m_window.setEditorShown(true);
    else if (roll < 1)
        sendDrop(m_window, {anyOf(m_files)});
    else if (roll < 25)
        triggerAction();
    else if (roll < 33)
        undoOrRedo();
    else if (roll < 55)
        play();
    else if (roll < 85)
        pressAnyKey();
    else
        useControl(m_window);
}

void RandomUser::useControl(QWidget& within)
{
    QWidgetList controls = within.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) { return !each->isVisible() || !each->isEnabled(); });
    if (controls.isEmpty())
        return;
    // By area the large views get their turn, and by count the small buttons do.
    QWidget* control = m_random.chance(0.5) ? within.childAt(pointIn(within)) : anyOf(controls);
    if (!control || holdsPath(control) || qobject_cast<QMenuBar*>(control))
        return;
    const QPoint point = pointIn(*control);
    const Qt::KeyboardModifiers modifiers =
        anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    if (control->focusPolicy() != Qt::NoFocus)
        control->setFocus(Qt::MouseFocusReason);
    // Through the window, which copes with a control that the press destroys.
    const QPointer<QWindow> window = control->window()->windowHandle();
    const QPoint from = control->mapTo(control->window(), point);
    const Qt::MouseButton button =
        m_random.chance(0.9) ? Qt::LeftButton : anyOf(std::array{Qt::MiddleButton, Qt::RightButton});
    const auto mouse = [&](QTest::MouseAction action, QPoint at) {
        if (window)
            QTest::mouseEvent(action, window, action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                              {std::min(at.x(), window->width() - 1), std::min(at.y(), window->height() - 1)});
    };
    const int roll = m_random.between(0, 19);
    if (qobject_cast<QLineEdit*>(control) && roll < 15) {
        constexpr std::array texts{"0", "1", "7", "-3", "250", "99999", "0.5", "<b>&%1", "run"};
        type(Qt::Key_A, Qt::ControlModifier);
        for (const char letter : std::string_view(anyOf(texts))) {
            if (window)
                QTest::keyClick(window, letter);
        }
        type(Qt::Key_Return);
    } else if (roll < 9) {
        mouse(QTest::MousePress, from);
        mouse(QTest::MouseRelease, from);
    } else if (roll < 11) {
        for (const QTest::MouseAction action :
             {QTest::MousePress, QTest::MouseRelease, QTest::MousePress, QTest::MouseRelease})
            mouse(action, from);
    } else if (roll < 12) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, control->mapToGlobal(point));
        QApplication::sendEvent(control, &event);
    } else if (roll < 14) {
        turnWheel(control, point, m_random.between(-3, 3), modifiers);
    } else {
        const QPoint by = pointIn(*control) - point;
        mouse(QTest::MousePress, from);
        for (const double share : {0.3, 0.6, 1.0}) {
            mouse(QTest::MouseMove, from + by * share);
            // What is being dragged may be undone, deleted or hidden under the pointer.
            if (m_random.chance(0.2))
                m_random.chance(0.3) ? undoOrRedo() : pressAnyKey();
        }
        mouse(QTest::MouseRelease, from + by);
    }
}

void RandomUser::undoOrRedo()
{
    type(anyOf(std::array{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
}

void RandomUser::pressAnyKey()
{
    constexpr std::array special{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Delete,
                                 Qt::Key_Home, Qt::Key_End,   Qt::Key_PageUp, Qt::Key_Insert, Qt::Key_PageDown,
                                 Qt::Key_Tab,  Qt::Key_Space, Qt::Key_Escape, Qt::Key_Return};
    const int roll = m_random.between(0, 9);
    if (roll < 4)
        type(anyOf(special), anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier}));
    else if (roll < 6)
        type(Qt::Key(m_random.between(Qt::Key_F3, Qt::Key_F9)));
    else if (roll < 8)
        type(Qt::Key(anyOf(std::string_view("ACVXD12345678"))), Qt::ControlModifier);
    else
        type(Qt::Key(anyOf(std::string_view("BCLMNORTUVX[],.+-01"))));
}

void RandomUser::triggerAction()
{
    QList<QAction*> actions = m_window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return !isWithinReach(*action) || isOffLimits(*action); });
    anyOf(actions)->trigger();
}

void RandomUser::play()
{
    GameView& view = m_window.view();
    view.setFocus();
    const auto way = Qt::Key(anyOf(std::string_view("ADDDSW")));
    QTest::keyPress(&view, way);
    view.advance(m_random.between(1, 30));
    QTest::keyClick(&view, Qt::Key(anyOf(std::string_view("FFFGHW"))));
    view.advance(m_random.between(1, 30));
    QTest::keyRelease(&view, way);
    if (!m_window.game().session() && m_random.chance(0.3))
        m_window.game().startTraining();
}

QPoint RandomUser::pointIn(const QWidget& widget)
{
    return {m_random.between(0, std::max(widget.width() - 1, 0)),
            m_random.between(0, std::max(widget.height() - 1, 0))};
}

} // namespace sprout
