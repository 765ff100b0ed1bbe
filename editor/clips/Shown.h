#pragma once

#include "editor/document/Workbench.h"

// Every dock goes by these, so all show the same sprite even while the selection names none.

namespace sprout {

/// The selected sprite. If there is no such sprite, the first fighter's or else the first; null if there are none.
const Sprite* shownSprite(const Content& content, const Selection::Items& items);
/// The selected clip, or else the sprite's first; null if it has none.
const Clip* shownClip(const Sprite& sprite, const Selection::Items& items);
/// The ids of those two, each empty if there is none.
ClipRef shownRef(const Workbench& bench);

/// What to select when a sprite is chosen: it and its first clip, if it has one.
ClipRef firstClipOf(const Content& content, Id sprite);

} // namespace sprout
