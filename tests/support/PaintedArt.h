#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// Art spelled as text: each letter is a picture of its own, and `tags` name runs of them, as in "idle:ab run:cde".
/// Frames are named by their number. A picture is a 16 x 16 canvas with a block of colour that stands on row 14.
Atlas paintArt(const QString& tags);

/// The letter that a frame was painted from, or '?' if it is missing.
QChar letterOf(const Frame& frame);
/// The letters that a clip shows.
QString lettersOf(const Sprite& sprite, Id clip);

/// A sprite of paintArt(`tags`), with a clip for each tag.
Sprite paintedSprite(const QString& tags);

/// The frames of paintArt(`tags`) side by side.
QImage paintSheet(const QString& tags);
/// Writes paintSheet(`tags`) as `stem`.png with Aseprite JSON, and gives the path of the JSON.
QString writePaintedSheet(const QString& stem, const QString& tags);

} // namespace sprout
