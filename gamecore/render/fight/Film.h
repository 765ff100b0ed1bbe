#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/render/fight/Fight.h"

namespace sprout {

/// Writes every tick of `take` as the game shows it, at `scale` times the size of the stage. A `path` that ends in
/// ".gif" gives a GIF; "hit.png" gives hit_000.png, hit_001.png and so on, for 60 frames a second. Returns the files.
/// Any thread may call it, and a cancelled job leaves none.
Result<QStringList> exportFilm(const History& take, const ViewOptions& options, const QString& path, double scale,
                               Progress& progress);

} // namespace sprout
