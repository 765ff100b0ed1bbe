#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// Puts a sprite on `art`, which is its pictures as `source` cuts them, and makes clips of `lines` as
/// setClipsOfFrames() does. Whatever is still as addFighter() guessed it is guessed again from the new frames. What was
/// set by hand stays with the part of the picture that it was set on.
void resliceSprite(Content& content, Id sprite, const Source& source, const std::shared_ptr<const Atlas>& art,
                   const std::vector<Tag>& lines);

} // namespace sprout
