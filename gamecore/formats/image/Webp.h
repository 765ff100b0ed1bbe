#pragma once

#include "gamecore/formats/image/Patch.h"

#include <QImage>

namespace sprout {

/// A WebP taken apart, as Qt 6.4 disposes of the wrong frames when it plays one. It points into the file's bytes.
struct WebpFile {
    QSize size;
    QByteArrayView exif;
    std::vector<Patch> frames; ///< None unless it is animated.
    int plays = 0;             ///< 0 is endless.
};

bool isWebp(const QByteArray& bytes);

/// Fails on a damaged file, or one past the limits.
WebpFile parseWebp(QByteArrayView bytes);

/// ARGB32.
QImage decodeWebp(const Patch& frame);

} // namespace sprout
