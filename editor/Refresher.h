#pragma once

#include "editor/Workbench.h"

#include <QWidget>

namespace sprout {

/// Whether the user can see the widget. Unlike isVisible(), it is false in a dock that lies behind another's tab.
bool isOnScreen(const QWidget& widget);

/// Calls `refresh` after each change of the document or the selection while `widget` is on screen, and once when it
/// comes on screen having missed any, the first time included.
void refreshWhileShown(QWidget* widget, const Workbench& bench, std::function<void()> refresh);

} // namespace sprout
