#include "editor/form/KeyRouter.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace sprout {
namespace {

bool isField(QObject* widget)
{
    return qobject_cast<QLineEdit*>(widget) || qobject_cast<QAbstractSpinBox*>(widget) ||
           qobject_cast<QComboBox*>(widget);
}

/// On X11 a text field would also claim Ctrl+E, Ctrl+K and others, for what they do in Emacs.
bool typesOrEdits(const QKeyEvent& event)
{
    if (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35)
        return false;
    const bool isChord = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool movesOrErases = event.key() >= Qt::Key_Backspace && event.key() <= Qt::Key_PageDown;
    return !isChord || movesOrErases || event.matches(QKeySequence::Cut) || event.matches(QKeySequence::Copy) ||
           event.matches(QKeySequence::Paste) || event.matches(QKeySequence::SelectAll);
}

} // namespace

KeyRouter::KeyRouter(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (QApplication::activePopupWidget()) {
        event->accept();
        return false; // An open list takes Enter from this very event.
    }
    // Each field knows whether it has a history of its own.
    if (!isField(receiver) || key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))
        return false;
    event->setAccepted(typesOrEdits(key));
    return true;
}

} // namespace sprout
