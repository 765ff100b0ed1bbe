#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// The frames whose colours count: those with a hurt box, as a sheet may hold other characters too; or else all.
std::vector<int> bodyFrames(const Sprite& sprite);

/// The sprite's main colours, most used first, each swapped for itself. Smooth art gets a tolerance to match.
Palette mainColours(const Sprite& sprite);

inline constexpr int defaultHueTurn = 150;

/// Turns the hue that covers most of the sprite by `degrees`, and leaves outlines, eyes and the like as they are. Grey
/// art is tinted instead.
Palette guessSecondPalette(const Sprite& sprite, int degrees = defaultHueTurn);

} // namespace sprout
