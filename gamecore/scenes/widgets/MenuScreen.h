#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/scenes/base/SceneContext.h"

namespace sprout {

/// Begins a menu screen: the scrolling backdrop through the camera, a title, and a line of hints along the bottom.
Viewport drawMenuScreen(DrawList& list, const SceneContext& context, const QString& title, const QString& hints);
/// Likewise, in a cave of the floor at `depth`.
Viewport drawCaveScreen(DrawList& list, const SceneContext& context, int depth, const QString& title,
                        const QString& hints);

/// A line of small text along the bottom of the view.
void drawHints(DrawLayer& layer, const QString& hints);

/// A fighter at twice its size on a pedestal whose top is at `feet`, playing the clip of `state`.
void drawOnPedestal(Viewport& viewport, Id fighter, State state, Duration time, Vector2 feet, Look look);

/// A fighter's name and two lines about it, on a panel in the player's colour whose top edge is centred on `top`.
void drawFighterCard(Viewport& viewport, Id fighter, std::size_t player, QPoint top);

} // namespace sprout
