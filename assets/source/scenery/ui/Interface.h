#pragma once

#include "assets/source/scenery/paint/Clips.h"

namespace sprout::art {

/// One frame for each character, named by its decimal code point.
Clips drawFont();
/// The logo and the parts of the menus and the HUD.
Clips drawInterface();
/// 256 px square.
QImage drawIcon();

} // namespace sprout::art
