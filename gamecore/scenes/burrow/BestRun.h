#pragma once

#include "gamecore/scenes/base/Settings.h"

namespace sprout {

/// Keeps the run in `settings` if it got deeper than the best, or as deep in less time, and says whether it did.
/// Beating the boss counts as one deeper than its lair.
bool keepIfBest(Settings& settings, int depth, int ticks);

/// One line about the best run; empty if there has been none.
QString bestRunText(const Settings& settings);

} // namespace sprout
