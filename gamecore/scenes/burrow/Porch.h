#pragma once

#include "gamecore/render/Lens.h"

namespace sprout {

class Game;

/// Begins a screen before or after a run: the backdrop of the floor at `depth`, a title and a line of hints.
Lens drawPorch(DrawList& list, const Game& game, int depth, const QString& title, const QString& hints);

} // namespace sprout
