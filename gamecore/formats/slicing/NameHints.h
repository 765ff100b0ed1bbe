#pragma once

#include <QSize>
#include <QStringList>

namespace sprout {

/// What a sheet's name says of its frames, which may be wrong.
struct NameHints {
    QSize cell;    ///< From "Run (32x32)". Invalid if it is not stated.
    int count = 0; ///< From "run_strip8" or "run (8 frames)".
};

NameHints hintsIn(const QString& name);

/// "Run" for "Run (32x32)", and "run_1" for "run_1@2x". A name that is nothing else stays.
QString withoutHints(const QString& name);
/// The same for each, unless the hints are all that tells two of them apart.
QStringList withoutHints(const QStringList& names);

} // namespace sprout
