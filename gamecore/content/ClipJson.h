#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/sprite/Atlas.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// [x, y, width, height]
Json boxToJson(const Box& box);
Box boxFromJson(const JsonNode& node);

/// A step's duration and pivot are written only where they differ from its frame's in `atlas`.
Json clipToJson(const Clip& clip, const Atlas& atlas);
/// Fails on a frame or tag that the sprite's atlas does not have.
Clip clipFromJson(const JsonNode& node, const Sprite& sprite);

} // namespace sprout
