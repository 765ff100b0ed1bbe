#pragma once

#include <QWidget>

namespace sprout {

/// Drags in a few moves, and lets go unless `holds`.
void dragMouse(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}, bool holds = false);
/// Moves the pointer with no button held.
void hoverMouse(QWidget* widget, QPoint point);
/// Positive `notches` turn away from the user.
void turnWheel(QWidget* widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers = {});
/// Presses a key as the user would: it goes to the focus, unless a shortcut takes it.
void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// The action of this text under `owner`, which must have one.
QAction& actionNamed(const QWidget& owner, const QString& text);
/// Types into the field `key` of a form that is showing under `owner`.
void typeInField(const QWidget& owner, const QString& key, const QString& text);
/// Chooses `text` in the combo box called `name`, or in the field of that key, by the keyboard.
void chooseOption(const QWidget& owner, const QString& name, const QString& text);
/// Types the answer to the input dialog that is open under `owner`, and gives the focus back to its window.
void answerPrompt(QWidget& owner, const QString& text);

} // namespace sprout
