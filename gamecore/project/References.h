#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

#include <span>

namespace sprout {

/// Events, hitboxes, fighters, shots and stages that name something missing. It does not include checkSprite().
Problems checkReferences(const Content& content);

/// The earlier one of `moves` that has the very input of `move`, which is among them and so is never played; or null.
const Move* rivalOf(const Move& move, std::span<const Move> moves);

} // namespace sprout
