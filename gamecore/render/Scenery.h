#pragma once

#include "gamecore/render/Viewport.h"

namespace sprout {

/// The stage's layers that are behind the fighters.
void drawBackdrop(Viewport& viewport, Id stage, Duration time);
void drawPlatforms(Viewport& viewport, const std::vector<Platform>& platforms, Duration time);
/// The stage's layers that are in front of the fighters.
void drawForeground(Viewport& viewport, Id stage, Duration time);

} // namespace sprout
