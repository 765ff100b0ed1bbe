#pragma once

#include "editor/document/Workbench.h"

class QWidget;

namespace sprout {

/// The selected fighter's moves: their table, the commands on them, and a form for the selected one.
QWidget* makeMovesPage(const Workbench& bench);

} // namespace sprout
