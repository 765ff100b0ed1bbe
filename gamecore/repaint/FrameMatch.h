#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// What became of a frame or a tag in newer art.
struct Match {
    static constexpr int gone = -1;

    int index = gone;
    bool isGuess = false; ///< Frames were added or removed beside it, so it may be one of its neighbours.
};

/// Whether the names say no more than the frames' places do, like "hero 0", "hero 1", "hero 2".
bool namesOnlyCount(const Atlas& atlas);

/// For each frame of `before`: by its pixels, then by its name unless that only counts frames, then by its place
/// between matched neighbours.
std::vector<Match> matchFrames(const Atlas& before, const Atlas& after);

/// For each tag of `before`: by its name, then by the frames it holds.
std::vector<Match> matchTags(const Atlas& before, const Atlas& after, const std::vector<Match>& frames);

} // namespace sprout
