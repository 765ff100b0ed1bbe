#pragma once

#include <QKeyEvent>

namespace sprout {

/// The key that a US keyboard has in the place that was pressed, whatever the layout and whether or not Shift is held.
Qt::Key physicalKey(const QKeyEvent& event);

} // namespace sprout
