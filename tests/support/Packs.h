#pragma once

#include <QImage>
#include <map>

namespace sprout {

/// Frames side by side, `columns` to a row (default: all in one), each with a stick figure that fills `body` and is
/// posed a little differently.
QImage sheetOfFigures(int count, QSize cell, const QRect& body, int columns = 0);

QByteArray pngOf(const QImage& image);

/// The files, stored without compression. Unless it is negative, `statedSize` is given as the size of each.
QByteArray zipOf(const std::map<QString, QByteArray>& files, qint64 statedSize = -1);

} // namespace sprout
