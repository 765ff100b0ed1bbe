#pragma once

#include <QImage>

class QImageReader;

namespace sprout {

/// Whether the name ends like that of a picture that Qt can read.
bool hasImageSuffix(const QString& path);

/// The bytes of a picture file, which may be far larger than a data file.
QByteArray readImageBytes(const QString& path);

/// The size that a file's header states. Fails past the limits, or if it is not a picture.
QSize statedImageSize(const QString& path);

/// The file's first picture, as ARGB32.
QImage readImage(const QString& path);

/// The reader's next picture, as ARGB32. Its size is held against our limits, in place of Qt's.
QImage readNextImage(QImageReader& reader);

} // namespace sprout
