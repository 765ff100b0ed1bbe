#pragma once

#include "gamecore/base/Limits.h"

#include <QImage>
#include <array>
#include <span>

namespace sprout {

/// A row of a 32-bit image.
inline const QRgb* pixelRow(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}
inline QRgb* writableRow(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

constexpr std::int64_t areaOf(QSize size)
{
    return std::int64_t(size.width()) * size.height();
}

/// Between QRgb and the bytes R, G, B, A read as a little-endian number.
constexpr quint32 swapRedAndBlue(quint32 pixel)
{
    return (pixel & 0xff00ff00) | (pixel & 0xff) << 16 | (pixel >> 16 & 0xff);
}

/// Whether red, green and blue each differ by at most the tolerance.
inline bool isNear(QRgb a, QRgb b, int tolerance)
{
    return std::abs(qRed(a) - qRed(b)) <= tolerance && std::abs(qGreen(a) - qGreen(b)) <= tolerance &&
           std::abs(qBlue(a) - qBlue(b)) <= tolerance;
}

/// Takes ARGB32, and an area inside it.
bool hasVisiblePixel(const QImage& image, const QRect& area);

/// The part of `target` that `source` covers when its top left corner is `at`.
QRect overlapOf(const QImage& target, const QImage& source, QPoint at);

/// "16x24", for messages.
QString sizeText(QSize size);

/// Fails past the limit on a side.
void checkImageSize(QSize size);

/// ARGB32 whose pixels are not yet set. Fails past the limit on a side, or when memory runs out.
QImage newImage(QSize size);
/// The same, wholly transparent.
QImage clearImage(QSize size);

/// Copies ARGB32 pixels as they are, which QPainter would not. What falls outside `target` is left out.
void paste(QImage& target, const QImage& source, QPoint at);

/// Makes areas inside an ARGB32 image transparent.
void clearAreas(QImage& image, std::span<const QRect> areas);

/// ARGB32 whose colours had been multiplied by their alpha, as they were before that. Unlike in Qt's conversion, a
/// colour that is brighter than its alpha allows does not wrap around.
QImage unpremultiplied(QImage image);

/// The x and y of each corner.
using Triangle = std::array<double, 6>;

/// The `area` of an ARGB32 image, with only those pixels whose centres lie in or on one of the triangles.
QImage copyTriangles(const QImage& image, const QRect& area, std::span<const Triangle> triangles);

} // namespace sprout
