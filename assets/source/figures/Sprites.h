#pragma once

#include "assets/source/kit/Sheet.h"

/// Each function draws all the clips of one sprite.
namespace sprout::art {

std::vector<SheetClip> drawPea();
std::vector<SheetClip> drawSunflower();
std::vector<SheetClip> drawCactus();
std::vector<SheetClip> drawPumpkin();
std::vector<SheetClip> drawShots();
std::vector<SheetClip> drawEffects();

} // namespace sprout::art
