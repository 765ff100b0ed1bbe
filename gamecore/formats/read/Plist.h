#pragma once

#include "gamecore/base/Json.h"

namespace sprout {

/// An Apple property list, XML or binary, as JSON with its keys in order. Dates and data become null. Fails on a
/// damaged file, or one past the limits.
Json parsePlist(const QByteArray& bytes);

} // namespace sprout
