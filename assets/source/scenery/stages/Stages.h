#pragma once

#include "assets/source/scenery/paint/Clips.h"

namespace sprout::art {

/// Each gives the layers and platforms of one stage. Where they stand is in assets/stages/project.json.
Clips drawMeadow();
Clips drawGreenhouse();
Clips drawMoonpond();
Clips drawSelector();

} // namespace sprout::art
