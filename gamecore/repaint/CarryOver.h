#pragma once

#include "gamecore/repaint/FrameMatch.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// `sprite` with its tuning carried over to `art`, whose frames are those that `frames` says.
///
/// What was tuned stays, and the rest follows the source: durations, pivots and boxes, and the frames, name, direction
/// and repeat of a clip that follows a tag. New tags become clips. A tuned step whose frame is gone keeps a `missing`
/// frame, after those of `art`, until the frame returns. Matches that were only guesses join the atlas's problems.
Sprite carryOver(const Sprite& sprite, const std::shared_ptr<const Atlas>& art, const std::vector<Match>& frames);

/// Adds a clip for each tag that none of the old `tags` became. A clip that follows no tag takes up one of its own
/// name.
void addClipsForNewTags(Sprite& sprite, const std::vector<Match>& tags);

/// Gives the index of a `missing` frame that stands for `lost`, which is added unless the sprite has it.
int addLostFrame(Sprite& sprite, const Frame& lost);

/// A warning for each clip that shows a frame that the source no longer has.
Problems lostFrames(const Sprite& sprite);

} // namespace sprout
