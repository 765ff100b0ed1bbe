#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// Adds how the sprite's source is read, its tuning, and a record of the art that the tuning was made for.
void writeSprite(Json& json, const Sprite& sprite);

/// The sprite gets the recorded art, which has no pixels; rematch() it to the real one.
void readSprite(const JsonNode& node, Sprite& sprite);

/// The same without the source.
void writeTuning(Json& json, const Sprite& sprite);
void readTuning(const JsonNode& node, Sprite& sprite);

} // namespace sprout
