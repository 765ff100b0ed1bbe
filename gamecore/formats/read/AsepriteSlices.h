#pragma once

#include "gamecore/sprite/Frame.h"

#include <span>

namespace sprout {

/// Holds from its frame until the next key. Empty bounds without a pivot hide the slice.
struct SliceKey {
    int frame = 0;
    Box bounds;
    std::optional<Vector2> pivot; ///< From the top left of the bounds.
    bool isNinePatch = false;
};

struct AsepriteSlice {
    QString name;
    std::vector<SliceKey> keys;
};

/// Gives frames their pivots and boxes. A slice named "pivot" or "origin" is only a pivot, one whose name has "hit" or
/// "attack" in it is a hitbox, and any other is a hurt box.
void applySlices(std::vector<AsepriteSlice> slices, std::span<Frame> frames);

} // namespace sprout
