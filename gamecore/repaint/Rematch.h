#pragma once

#include "gamecore/repaint/CarryOver.h"

namespace sprout {

/// `sprite` on `art`, which is as an import gave it; see carryOver(). Art that the sprite has had before gets back the
/// tuning that it had then, with the edits made since, whatever came between.
Sprite rematch(const Sprite& sprite, const std::shared_ptr<const Atlas>& art);

/// The same for art that comes from another source.
Sprite withSource(const Sprite& sprite, const Source& source, const std::shared_ptr<const Atlas>& art);

/// The sprite as it would be on earlier art that it was tuned on, where that cannot be worked out from its present
/// tuning. A project keeps these few, so that the art may also return after a restart.
std::vector<Sprite> earlierTunings(const Sprite& sprite);
void setEarlierTunings(Sprite& sprite, const std::vector<Sprite>& earlier);

/// `art` without its pixels and files' bytes.
std::shared_ptr<const Atlas> recordOf(const Atlas& art);

} // namespace sprout
