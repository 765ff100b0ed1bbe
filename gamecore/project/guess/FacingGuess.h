#pragma once

#include "gamecore/project/guess/UseGuess.h"

namespace sprout {

/// Goes by the names of the sprite and its idle clip, or else by where its eyes are, how it leans into a run and where
/// its attacks reach. Art that shows none of these clearly faces right.
bool seemsToFaceLeft(const Sprite& sprite, const CastClips& clips);

} // namespace sprout
