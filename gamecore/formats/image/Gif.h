#pragma once

#include "gamecore/formats/image/Patch.h"

#include <QImage>

namespace sprout {

/// A GIF taken apart. Qt plays one without transparency if its first frame has none, and shows what there is of a
/// truncated one without a word. It points into the file's bytes.
struct GifFile {
    QSize size;
    QByteArrayView colours;    ///< The screen's description after its size, with the palette that frames share.
    std::vector<Patch> frames; ///< The data of each is its graphic control block, which may be empty, and its image.
    int plays = 1;             ///< 0 is endless.
};

bool isGif(const QByteArray& bytes);

/// Fails on a damaged file, or one past the limits.
GifFile parseGif(QByteArrayView bytes);

/// ARGB32.
QImage decodeGif(const GifFile& file, const Patch& frame);

} // namespace sprout
