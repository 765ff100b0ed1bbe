#include "gamecore/formats/image/Exif.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/sprite/Frame.h"

#include <QTransform>

namespace sprout {
namespace {

/// From 1, which is upright, to 8.
int exifOrientation(QByteArrayView exif)
{
    constexpr int orientationTag = 0x0112;
    ByteReader block(exif);
    block.take(exif.startsWith("Exif") ? 6 : 0);
    ByteReader header = block;
    const bool isBigEndian = header.take(4).startsWith("MM");
    const auto word = [&] { return isBigEndian ? block.big<quint16>() : block.little<quint16>(); };
    block.take(isBigEndian ? header.big<quint32>() : header.little<quint32>());
    for (int entries = word(); entries > 0; --entries) {
        const int tag = word();
        block.take(6);
        if (const int value = word(); tag == orientationTag)
            return value;
        block.take(2);
    }
    return 1;
}

} // namespace

QImage turnedByExif(const QImage& image, QByteArrayView exif)
{
    if (exif.isEmpty())
        return image;
    const Result<int> orientation = attempt({}, [&] { return exifOrientation(exif); });
    if (!orientation || *orientation < 2 || *orientation > 8)
        return image;
    // Each is a flip, and the last four are then turned clockwise.
    const Qt::Orientations none, both = Qt::Horizontal | Qt::Vertical;
    const std::array<Qt::Orientations, 8> flips{none,         Qt::Horizontal, both,           Qt::Vertical,
                                                Qt::Vertical, none,           Qt::Horizontal, both};
    const QImage turned = mirrored(image, flips[std::size_t(*orientation - 1)]);
    return *orientation > 4 ? turned.transformed(QTransform().rotate(90)) : turned;
}

} // namespace sprout
