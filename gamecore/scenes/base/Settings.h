#pragma once

#include "gamecore/input/Bindings.h"

#include <functional>

namespace sprout {

/// What the player has chosen, and the game remembers.
struct Settings {
    Bindings bindings;
    bool upJumps = true;
    double musicVolume = 0.8; ///< These three run from 0 to 1.
    double effectsVolume = 0.9;
    double shake = 1;
    bool flashes = true;
    bool rumble = true;
    bool fullScreen = false;
    bool wholePixels = false;
    int lives = 3;
    int clockSeconds = 0; ///< 0 for no clock.

    /// The best run in Burrow: the deepest floor reached, one more for beating the boss, and how long that took.
    int bestDepth = 0;
    int bestTicks = 0;

    bool operator==(const Settings&) const = default;
};

/// Given to the scenes that may change the settings.
using SettingsChanger = std::function<void(const Settings&)>;

} // namespace sprout
