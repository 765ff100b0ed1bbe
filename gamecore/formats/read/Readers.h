#pragma once

#include "gamecore/formats/read/AtlasBuilder.h"
#include "gamecore/formats/read/FileList.h"

namespace sprout {

// Each adds frames to the builder, and tags if the format has them, or else fail()s.

/// Aseprite, TexturePacker, Pixi and Phaser JSON, which differ only in what they leave out.
void readJsonAtlas(AtlasBuilder& builder, const QString& path);
/// Sparrow, and TexturePacker's generic XML.
void readXmlAtlas(AtlasBuilder& builder, const QString& path);
/// A plist, XML or binary, of format 0 to 3.
void readCocosAtlas(AtlasBuilder& builder, const QString& path);
/// The SpriteFrames in a .tres or .tscn file of Godot 3 or 4.
void readGodotFrames(AtlasBuilder& builder, const QString& path);
/// libGDX and Spine, in the old and the new syntax.
void readGdxAtlas(AtlasBuilder& builder, const QString& path);
void readAseprite(AtlasBuilder& builder, const QString& path);
/// A GIF, WebP or APNG animation, or one still picture, cut up as the source's Slicing says.
void readPicture(AtlasBuilder& builder, const QString& path);
/// The pictures of a pack that the source does not leave out, each cut as it says.
void readPictureList(AtlasBuilder& builder, const FileList& list);

using Reader = void (*)(AtlasBuilder& builder, const QString& path);

/// Tells by how the file starts, and only then by its name. Fails, naming the format, on one that is not supported.
Reader readerOf(const QString& path);

} // namespace sprout
