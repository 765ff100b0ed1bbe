#pragma once

#include "editor/theme/Icons.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace sprout {

/// An action of `owner` whose tooltip shows its shortcut. The shortcut works while the focus is in `owner`, or anywhere
/// in the window once the action is given Qt::WindowShortcut. Of two with one key, the nearer to the focus wins.
QAction* makeAction(QWidget* owner, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut = {},
                    const std::function<void()>& triggered = {});
/// The same, checkable.
QAction* makeToggle(QWidget* owner, std::optional<Icon> picture, const QString& text, const QKeySequence& shortcut = {},
                    const std::function<void(bool)>& toggled = {});

/// A flat button that leaves the focus where it is, so a fight can go on while it is clicked.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// One with its text, as wide as there is room for.
QToolButton* makeWideButton(QAction* action);

/// A plain-text label in the secondary colour.
QLabel* makeCaption(const QString& text = {});
/// The title of a group of controls.
QLabel* makeHeading(const QString& text);
/// Puts `content` in a frameless area that scrolls vertically.
QWidget* makeScrolling(QWidget* content);

/// Text that a tooltip shows as it is, even if it looks like markup.
QString plainToolTip(const QString& text);
/// Text that a menu, tab or button shows as it is, even if it has an ampersand.
QString withoutMnemonics(QString text);

} // namespace sprout
