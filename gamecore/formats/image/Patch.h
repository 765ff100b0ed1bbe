#pragma once

#include "gamecore/base/Time.h"

#include <QByteArrayView>
#include <QImage>
#include <functional>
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

/// A picture file taken apart. It points into the file's bytes.
struct PatchFile {
    QSize size;
    std::vector<Patch> frames;                  ///< A still may have none.
    int plays = 0;                              ///< 0 is endless.
    std::function<QImage(const Patch&)> decode; ///< Gives ARGB32.
    QByteArrayView exif;
};

} // namespace sprout
