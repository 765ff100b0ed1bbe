#pragma once

#include "gamecore/sim/cpu/Sight.h"

namespace sprout {

/// A move that is expected to hit.
struct Opening {
    Buttons buttons; ///< They start it.
    int ticks = 0;   ///< Until it hits.
    int damage = 0;
};

/// How far ahead of the fighter the clip's hitboxes and shots are of use; 0 if it has none.
double reachOf(ClipRef clip, const Content& content);

/// Tries every move that `self` can start now, holding `drift` through it, and lists those that hit and leave it over
/// the stage.
std::vector<Opening> findOpenings(const Situation& situation, const Actor& self, Buttons drift,
                                  const Expectation& expectation);

} // namespace sprout
