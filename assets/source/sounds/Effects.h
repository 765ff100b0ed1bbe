#pragma once

#include "assets/source/sounds/Wave.h"

namespace sprout::sounds {

struct Effect {
    const char* id;
    const char* name;
    double decibels;    ///< How loud it plays. The songs average about -20 on this scale.
    double pitchSpread; ///< 0 for jingles, which must stay in tune.
    Wave wave;
};

std::vector<Effect> allEffects();

} // namespace sprout::sounds
