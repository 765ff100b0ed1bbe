#pragma once

#include "gamecore/sprite/Sprite.h"

#include <set>

namespace sprout {

/// A frame of a new slicing that shows some of what an old frame did.
struct Piece {
    int frame = 0;
    Vector2 shift; ///< From the old frame's canvas to this one's.
};

/// The pieces of each old frame, in the order of the new frames.
using Pieces = std::vector<std::vector<Piece>>;

/// For two slicings of the same pictures, going by where the frames lie on them.
Pieces piecesOfFrames(const Atlas& before, const Atlas& after);

/// `sprite` on `art`, with untuned clips that show the same parts of its pictures as before, and a clip for each new
/// tag. A clip whose tag or art is gone goes too, unless it is one of `kept`.
Sprite recut(const Sprite& sprite, const std::shared_ptr<const Atlas>& art, const Pieces& pieces,
             const std::set<Id>& kept);

} // namespace sprout
