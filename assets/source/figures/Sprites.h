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

std::vector<SheetClip> drawBeetle();
std::vector<SheetClip> drawWasp();
std::vector<SheetClip> drawSlug();
std::vector<SheetClip> drawMole();
std::vector<SheetClip> drawPestShots();

} // namespace sprout::art
