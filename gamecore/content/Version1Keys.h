#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/content/Fighter.h"
#include "gamecore/sprite/Sprite.h"

#include <vector>

namespace sprout {

// What files of format version 1 said in other ways. None of this may change what such a file means.

/// Adds to a step that has been read from `node` its "cancelInto" as a branch, and ties its events to the art.
void upgradeStep(const JsonNode& node, const Sprite& sprite, Step& step);

/// The moves of a fighter that has no "moves", from the six attacks among its "states". `sprite` may be null.
std::vector<Move> upgradeMoves(const JsonNode& fighter, const Sprite* sprite);

/// The built-in fighters of version 1, as entries of a project. They fit the copies of their sprites that projects of
/// that version hold.
const Json& fightersOfVersion1();

} // namespace sprout
