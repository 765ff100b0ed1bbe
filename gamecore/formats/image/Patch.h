#pragma once

#include "gamecore/base/Time.h"

#include <QByteArrayView>
#include <QRect>
#include <vector>

namespace sprout {

/// One compressed picture in a PNG, a GIF or a WebP. Those of an animation have a place, a time and a way to be laid
/// down.
struct Patch {
    enum class Dispose { Keep, Clear, Restore };

    QRect rect;
    std::vector<QByteArrayView> data;
    Duration delay{};
    Dispose dispose = Dispose::Keep; ///< What becomes of its rectangle afterwards.
    bool blends = false;
};

} // namespace sprout
