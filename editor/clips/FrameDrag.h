#pragma once

#include "gamecore/sprite/Sprite.h"

class QMimeData;

namespace sprout {

inline constexpr char frameDragType[] = "application/x-sproutbrawl-frames";

/// Frames of a sprite's atlas, as a drag carries them.
std::unique_ptr<QMimeData> frameDragOf(Id sprite, const std::vector<int>& frames);
/// None, unless the drag carries frames of this sprite.
std::vector<int> framesIn(const QMimeData& drag, const Sprite& sprite);

} // namespace sprout
