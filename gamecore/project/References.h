#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// Events, hitboxes, fighters, shots and stages that name something missing. It does not include checkSprite().
Problems checkReferences(const Content& content);

} // namespace sprout
