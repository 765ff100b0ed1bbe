#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/base/Problem.h"

#include <QByteArray>

namespace sprout {

Result<QByteArray> readFile(const QString& path, std::int64_t maxBytes = limits::dataFileBytes);

/// UTF-8 or, by its byte order mark, UTF-16.
QString decodeText(const QByteArray& bytes);

/// Tells whether a file has been changed. Line endings in text do not count, as git and editors change those unasked.
QByteArray digestOf(const QByteArray& bytes);
/// Empty if the file cannot be read.
QByteArray digestOfFile(const QString& path);

/// Whether the file exists and has just these bytes.
bool holds(const QString& path, const QByteArray& bytes);

/// Whether `path` is `folder` or lies below it, going by the names alone. Both are absolute and clean.
bool isWithin(const QString& path, const QString& folder);
/// Absolute, with every link followed as far as the path exists.
QString resolvedPath(const QString& path);

/// Replaces the file with all of `bytes` or leaves it as it was, also on a full disk. Makes the folder if need be.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace sprout
