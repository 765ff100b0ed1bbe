#pragma once

#include "gamecore/base/Progress.h"

#include <QStringList>
#include <vector>

namespace sprout {

struct OutputFile {
    QString name; ///< Without a folder.
    QByteArray bytes;
};

/// Fails before writing anything if the job was cancelled, or if a file would replace one of `kept`, by any path.
void writeOutput(const QString& folder, const std::vector<OutputFile>& files, const QStringList& kept,
                 Progress* progress);

} // namespace sprout
