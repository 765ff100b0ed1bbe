#pragma once

#include <QImage>

namespace sprout {

/// The format has no signature, so both the name and the first bytes must fit.
bool isTga(QByteArrayView start, const QString& path);

/// Fails past the limit on a side.
QSize tgaSize(QByteArrayView start);

/// ARGB32. Unlike Qt, it also reads compressed, indexed and grey files, and those without a footer.
QImage decodeTga(QByteArrayView bytes);

} // namespace sprout
