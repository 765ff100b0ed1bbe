#pragma once

#include "gamecore/formats/image/Patch.h"

namespace sprout {

bool isWebp(const QByteArray& bytes);

/// Qt 6.4 disposes of the wrong frames when it plays a WebP. This fails on a damaged file, or one past the limits.
PatchFile parseWebp(QByteArrayView bytes);

} // namespace sprout
