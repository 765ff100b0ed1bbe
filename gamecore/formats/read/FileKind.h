#pragma once

#include <QString>

namespace sprout {

enum class FileKind { Picture, Aseprite, Json, Xml, GdxAtlas, Cocos, Godot };

/// Tells by how the file starts, and only then by its name. Fails, naming the format, on one that is not supported.
FileKind kindOf(const QString& path);

} // namespace sprout
