#pragma once

#include "gamecore/base/Progress.h"

#include <QImage>

namespace sprout {

/// Whether the name ends like that of a picture that can be read.
bool hasImageSuffix(const QString& path);

/// The bytes of a picture file, which may be far larger than a data file.
QByteArray readImageBytes(const QString& path);

/// Up to `count` bytes. Fails, saying why, if the file cannot be read.
QByteArray readFileStart(const QString& path, int count);

/// The size that a file's header states, before any turn. Fails past the limits, or if it is not a picture.
QSize statedImageSize(const QString& path);

/// The file's first picture, as ARGB32 and turned as its EXIF data says. Only a PNG reports its progress.
QImage readImage(const QString& path, Progress* progress = nullptr);
/// The same from its bytes. The path gives a hint for formats that have no signature.
QImage decodeImage(const QByteArray& bytes, const QString& path, Progress* progress = nullptr);

} // namespace sprout
