#pragma once

#include <QImage>

namespace sprout {

/// `image` turned as the orientation in an EXIF block says. A block that is empty or damaged changes nothing.
QImage turnedByExif(const QImage& image, QByteArrayView exif);

} // namespace sprout
