#pragma once

#include "gamecore/base/Progress.h"

#include <QImage>
#include <QStringList>
#include <functional>
#include <vector>

namespace sprout {

struct OutputFile {
    QString name; ///< Without a folder.
    QByteArray bytes;
};

/// Fails before writing anything if the job was cancelled, or if a file would replace one of `kept`, by any path.
void writeOutput(const QString& folder, const std::vector<OutputFile>& files, const QStringList& kept,
                 Progress* progress);

/// Writes `count` ARGB32 pictures as NAME_000.png and on, where `path` is NAME.png, and gives their paths. They replace
/// the whole of an earlier run of that name, and only once all are made. It fails as writeOutput() does.
QStringList writeNumberedPngs(const QString& path, int count, const std::function<QImage(int)>& pictureAt,
                              const QStringList& kept, Progress* progress);

} // namespace sprout
