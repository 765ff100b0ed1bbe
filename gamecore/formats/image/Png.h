#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Patch.h"

#include <QImage>

namespace sprout {

inline constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");

/// A PNG or APNG taken apart. It points into the file's bytes, which must outlive it.
struct PngFile {
    QByteArrayView pixelFormat; ///< The header, after the size.
    QByteArrayView palette;
    QByteArrayView transparency;
    QByteArrayView exif;
    Patch still;               ///< What a reader without APNG shows; it need not be a frame.
    std::vector<Patch> frames; ///< None unless it is animated.
    int plays = 0;             ///< 0 is endless.
};

/// A width and a height. Fails past the limit.
QSize readPngSize(ByteReader& chunk);

/// Fails on a damaged file, or one past the limits.
PngFile parsePng(QByteArrayView bytes);

/// ARGB32 with the file's own values: colour profiles and gamma are ignored.
QImage decodePng(const PngFile& file, const Patch& picture, Progress* progress = nullptr);

/// Adds a chunk, with its length and checksum, to a file being written.
void appendPngChunk(QByteArray& file, QByteArrayView type, QByteArrayView data);
/// The signature and the header chunk.
QByteArray beginPng(QSize size, QByteArrayView pixelFormat);

} // namespace sprout
