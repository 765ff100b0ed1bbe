#pragma once

#include "gamecore/formats/Export.h"

#include <functional>

namespace sprout {

/// Fails if any of `paths` is one of `sources`, by whatever way.
void spareSources(const QStringList& paths, const QStringList& sources);

/// Writes `count` ARGB32 pictures as NAME_000.png and on, where `path` is NAME.png, and gives their paths. They replace
/// the whole of an earlier run of that name, and only once all are made.
QStringList writeNumberedPngs(const QString& path, int count, const std::function<QImage(int)>& pictureAt,
                              const QStringList& sources, Progress* progress);

} // namespace sprout
