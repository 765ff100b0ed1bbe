#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// For each sprite and sound whose own file, folder or first picture is not there, its path. Those that have no copy
/// to fall back on come first.
QStringList missingLinks(const Content& content);

/// The sprites and sounds that can be found again, given that what was at `missing` is now at `found`: where the same
/// move would have put them, or else beside it. It fails if `found` itself cannot be read.
Result<Content> relink(const Content& content, const QString& missing, const QString& found,
                       Progress* progress = nullptr);

} // namespace sprout
