#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Sound.h"

namespace sprout {

/// Reads 8, 16, 24 or 32-bit whole-number or 32 or 64-bit floating-point samples, and mixes all channels to one.
/// A file that was cut short gives the samples it has.
Result<Samples> readWav(const QString& path);

} // namespace sprout
