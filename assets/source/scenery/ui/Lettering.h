#pragma once

#include "assets/source/kit/Canvas.h"

namespace sprout::art {

/// The game's name, with its origin in the middle.
Canvas drawLogo();
Canvas drawVersus();

} // namespace sprout::art
