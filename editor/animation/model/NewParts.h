#pragma once

#include "editor/animation/model/Part.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// Where a box goes that nobody has drawn: a hurt box around the art, a hitbox over the front of it.
Box likelyBox(const Sprite& sprite, const Step& step, PartKind kind);
/// A box to add to the clip. A hitbox hits like the clip's first, if it has one.
PartValue newBox(const Clip& clip, PartKind kind, const Box& box);
/// An event that does something at once, so that adding it shows in the game.
Event newEvent(const Content& content, const Sprite& sprite, const Step& step, EventKind kind);

} // namespace sprout
