#pragma once

#include "gamecore/base/Json.h"

namespace sprout {

/// `theirs` with the changes that made `ours` of `base`. Where both changed one value, ours wins.
Json mergeJson(const Json& base, const Json& ours, const Json& theirs);

} // namespace sprout
