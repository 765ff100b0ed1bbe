#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// Does to `sprite`, which is on `art`, what was done to make `after` of `before` while both were on other art.
void replayEdits(const Sprite& before, const Sprite& after, const std::shared_ptr<const Atlas>& art, Sprite& sprite);

/// `sprite` carried straight over to the source's frames in `art`.
Sprite carriedTo(const Sprite& sprite, const std::shared_ptr<const Atlas>& art);

/// Whether two sprites on the same art have the same clips, in any order and whatever the ids of their steps.
bool playsAlike(const Sprite& one, const Sprite& other);

} // namespace sprout
