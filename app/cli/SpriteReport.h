#pragma once

#include "gamecore/formats/Export.h"

namespace sprout {

/// The report that inspect, check and export share. `written` adds the files of an export.
QByteArray reportJson(const Sprite& sprite, const Problems& problems, const Export& written = {});

/// Frames and clips as a table for people.
QString describeSprite(const Sprite& sprite);

/// One line for each.
QString describeProblems(const Problems& problems);

} // namespace sprout
