#pragma once

#include "editor/Selection.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// The selected sprite. If there is no such sprite, the first fighter's or else the first; null if there are none.
const Sprite* shownSprite(const Content& content, const Selection::Items& items);
/// The selected clip, or else the sprite's first; null if it has none.
const Clip* shownClip(const Sprite& sprite, const Selection::Items& items);

/// What to select when a sprite is chosen: it and its first clip, if it has one.
ClipRef firstClipOf(const Content& content, Id sprite);

} // namespace sprout
