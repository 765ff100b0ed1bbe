#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// A sprite as a version 1 project records it, made ready for rematch() with its files as they are read now. That
/// version left Inner Padding in, ignored Sparrow's flips and some EXIF orientations, took every picture of a folder
/// and grouped the frames of a folder otherwise. Pivots, boxes and the origins of shots and effects move with the art.
Sprite upgradedFromVersion1(Sprite sprite);

} // namespace sprout
