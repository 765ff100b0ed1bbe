#pragma once

#include "editor/document/Workbench.h"

#include <QWidget>

// A widget that is hidden does no work, and so goes out of date. That is safe because Qt gives a hidden widget no
// focus, keys, shortcuts or clicks, and because Editor hides the contents of a dock that lies behind another's tab.

namespace sprout {

/// Calls `changed` with isVisible() whenever `widget` is shown or hidden, be it by itself or with a parent.
void followVisibility(QWidget* widget, std::function<void(bool)> changed);

/// Calls `refresh` at once after each change of the document or the selection while `widget` is visible, and when it is
/// shown having missed any, the first time included. New art refreshes it even while hidden, so that it does not keep
/// the old in memory.
void refreshWhileShown(QWidget* widget, const Workbench& bench, const std::function<void()>& refresh);

} // namespace sprout
