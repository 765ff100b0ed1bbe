#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/scenes/base/SceneContext.h"

namespace sprout {

/// Begins a screen before or after a run: the backdrop of the floor at `depth`, a title and a line of hints.
Viewport drawCaveScreen(DrawList& list, const SceneContext& context, int depth, const QString& title,
                        const QString& hints);

} // namespace sprout
