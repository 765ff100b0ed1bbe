#include "tests/support/Gestures.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QTest>

namespace sprout {
namespace {

void sendMove(QWidget* widget, QPoint point, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, buttons, modifiers);
    QApplication::sendEvent(widget, &move);
}

/// The control that is showing and is called `name`, or is inside a widget that is.
template <class Control>
Control* showingControl(const QWidget& owner, const QString& name)
{
    for (QWidget* named : owner.findChildren<QWidget*>(name)) {
        Control* control = qobject_cast<Control*>(named) ? qobject_cast<Control*>(named) : named->findChild<Control*>();
        if (control && control->isVisible())
            return control;
    }
    qFatal("No control called %s is showing", qPrintable(name));
}

void retype(QLineEdit* line, const QString& text)
{
    line->setFocus();
    line->selectAll();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

} // namespace

void dragMouse(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, bool holds)
{
    constexpr int moves = 4;
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (int move = 1; move <= moves; ++move)
        sendMove(widget, from + (to - from) * move / moves, Qt::LeftButton, modifiers);
    if (!holds)
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

void hoverMouse(QWidget* widget, QPoint point)
{
    sendMove(widget, point, Qt::NoButton, {});
}

void turnWheel(QWidget* widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent turn(point, widget->mapToGlobal(point), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                     Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &turn);
}

void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

QAction& actionNamed(const QWidget& owner, const QString& text)
{
    const QList<QAction*> actions = owner.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    if (found == actions.end())
        qFatal("There is no action %s", qPrintable(text));
    return **found;
}

void typeInField(const QWidget& owner, const QString& key, const QString& text)
{
    retype(showingControl<QLineEdit>(owner, key), text);
}

void chooseOption(const QWidget& owner, const QString& name, const QString& text)
{
    auto* box = showingControl<QComboBox>(owner, name);
    const int wanted = box->findText(text);
    if (wanted < 0)
        qFatal("%s does not offer %s", qPrintable(name), qPrintable(text));
    for (int distance = wanted - box->currentIndex(); distance != 0; distance += distance < 0 ? 1 : -1)
        QTest::keyClick(box, distance < 0 ? Qt::Key_Up : Qt::Key_Down);
}

void answerPrompt(QWidget& owner, const QString& text)
{
    const QList<QInputDialog*> dialogs = owner.findChildren<QInputDialog*>();
    const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
    if (open == dialogs.end())
        qFatal("No prompt is open");
    const QList<QLineEdit*> lines = (*open)->findChildren<QLineEdit*>();
    retype(*std::ranges::find_if(lines, &QWidget::isVisible), text);
    owner.activateWindow();
    if (!QTest::qWaitForWindowActive(owner.window()))
        qFatal("The window did not become active");
}

} // namespace sprout
