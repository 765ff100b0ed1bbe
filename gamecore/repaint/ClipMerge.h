#pragma once

#include "gamecore/repaint/FrameMatch.h"

namespace sprout {

/// Two versions of a sprite's art, and what became of each old frame.
struct ArtChange {
    const Atlas& before;
    const Atlas& after;
    std::vector<Match> frames;
    std::vector<std::optional<Vector2>> shifts; ///< See shiftsOfArt().
    /// Pivots or boxes have been set somewhere in the sprite, so pivots that nobody stated must keep step with them.
    bool isPlaced = false;
};

/// The three-way merge of a clip's tuning with the change to its art. `tag` is the tag of the new art that the clip
/// follows, or -1. A step whose frame is gone gets the old index plus the number of new frames.
Clip mergeClip(const Clip& clip, int tag, const ArtChange& change);

/// Whether the step is not simply as `atlas` asks.
bool isTuned(const Step& step, const Atlas& atlas);

} // namespace sprout
