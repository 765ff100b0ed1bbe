#pragma once

#include "gamecore/base/Limits.h"
#include "gamecore/base/Problem.h"

#include <QByteArray>

namespace sprout {

Result<QByteArray> readFile(const QString& path, std::int64_t maxBytes = limits::dataFileBytes);

/// UTF-8 or, by its byte order mark, UTF-16.
QString decodeText(const QByteArray& bytes);

/// Replaces the file with all of `bytes` or leaves it as it was, also on a full disk. Makes the folder if need be.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace sprout
