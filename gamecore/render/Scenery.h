#pragma once

#include "gamecore/render/Lens.h"

namespace sprout {

/// The stage's layers that are behind the fighters.
void drawBackdrop(Lens& lens, Id stage, Duration time);
void drawPlatforms(Lens& lens, const std::vector<Platform>& platforms, Duration time);
/// The stage's layers that are in front of the fighters.
void drawForeground(Lens& lens, Id stage, Duration time);

} // namespace sprout
