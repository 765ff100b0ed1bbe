#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/slicing/Slicing.h"

namespace sprout {

/// The sprites that files chosen together make. Still images are the frames of one, and are left out beside a data
/// file, whose sheets they are. A lone image gives way to a data file of the same name that describes it.
std::vector<Source> sourcesOf(const QStringList& paths);

/// Adds the sprite under a free id, with the shakes that came with it; one that differs from a shake of the same id is
/// added beside it. Gives the sprite's id.
Id addImport(Content& content, Import import);

/// Reads a sound file as a sound with no id.
Result<Sound> importSound(const QString& path);

/// The frames of each row, or of each column, that has any.
std::vector<std::vector<int>> linesOf(const std::vector<Cell>& cells, Qt::Orientation orientation);

/// Adds a clip that shows `frames`, and follows no tag.
void addClipOfFrames(Sprite& sprite, const QString& name, const std::vector<int>& frames);

} // namespace sprout
