#pragma once

#include "gamecore/formats/read/AtlasBuilder.h"

namespace sprout {

// Each adds frames to the builder, and tags if the format has them, or else fail()s.

/// Aseprite, TexturePacker, Pixi and Phaser JSON, which differ only in what they leave out.
void readJsonAtlas(AtlasBuilder& builder, const QString& path);
void readSparrow(AtlasBuilder& builder, const QString& path);
/// libGDX and Spine, in the old and the new syntax.
void readGdxAtlas(AtlasBuilder& builder, const QString& path);
void readAseprite(AtlasBuilder& builder, const QString& path);
void readApng(AtlasBuilder& builder, const QString& path);
/// GIF and WebP.
void readAnimation(AtlasBuilder& builder, const QString& path);
/// One still picture, cut up as the source's Slicing says.
void readPlainImage(AtlasBuilder& builder, const QString& path);
/// A frame for each picture, in natural order, named by its path from the folder that holds them all.
void readImageList(AtlasBuilder& builder, QStringList paths, const QString& folder);

} // namespace sprout
