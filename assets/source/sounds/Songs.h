#pragma once

#include "assets/source/sounds/Score.h"

namespace sprout::sounds {

std::vector<Score> allScores();

} // namespace sprout::sounds
