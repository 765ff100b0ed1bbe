#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/formats/Import.h"

namespace sprout {

/// Adds the sprite under a free id, with the shakes that came with it; one that differs from a shake of the same id is
/// added beside it. Gives the sprite's id.
Id addImport(Content& content, Import import);

/// The sprite's name, or that of the nearest folder with a telling one if its own is like "art" or "Sprites".
QString tellingName(const Sprite& sprite);

/// Reads a sound file as a sound with no id.
Result<Sound> importSound(const QString& path);

/// Adds a clip that shows `frames`, and follows no tag.
void addClipOfFrames(Sprite& sprite, const QString& name, const std::vector<int>& frames);

/// The same for each of `lines`, but a clip that has its name already takes its frames, and keeps their tuning.
void setClipsOfFrames(Sprite& sprite, const std::vector<Tag>& lines);

} // namespace sprout
