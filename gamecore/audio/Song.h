#pragma once

#include "gamecore/base/Id.h"

#include <vector>

namespace sprout {

/// The built-in songs, in alphabetical order.
std::vector<Id> songIds();

} // namespace sprout
