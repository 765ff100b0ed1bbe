#pragma once

#include "gamecore/formats/image/Patch.h"

namespace sprout {

bool isGif(const QByteArray& bytes);

/// Qt plays a GIF without transparency if its first frame has none, and shows what there is of a truncated one without
/// a word. This fails on a damaged file, or one past the limits.
PatchFile parseGif(QByteArrayView bytes);

} // namespace sprout
