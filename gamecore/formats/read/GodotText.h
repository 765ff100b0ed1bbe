#pragma once

#include "gamecore/base/Json.h"

namespace sprout {

/// A heading like [sub_resource type="AtlasTexture" id=1], and the lines of `key = value` below it.
///
/// Values are held as JSON, with `Rect2(0, 0, 8, 8)` as {"Rect2": [0, 0, 8, 8]}. Typed lists lose their types.
struct GodotSection {
    QString kind;
    Json attributes = Json::object();
    Json properties = Json::object();
    int line = 0;
};

/// A .tres or .tscn file of Godot 3 or 4. Fails, naming the line, on bad syntax or nesting past the limit.
std::vector<GodotSection> parseGodotText(const QString& text);

} // namespace sprout
