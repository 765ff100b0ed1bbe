#include "gamecore/formats/write/Output.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"

#include <QDir>
#include <QSet>

namespace sprout {

void writeOutput(const QString& folder, const std::vector<OutputFile>& files, const QStringList& kept,
                 Progress* progress)
{
    const QDir target(folder);
    if (!target.exists() && !QDir().mkpath(folder))
        throw Problem{.cause = tr("the folder cannot be made"), .file = folder};

    std::optional<QSet<QString>> sources;
    for (const OutputFile& file : files) {
        const QString path = target.filePath(file.name);
        const QString existing = QFileInfo(path).canonicalFilePath();
        if (existing.isEmpty())
            continue;
        if (!sources) {
            sources.emplace();
            for (const QString& source : kept)
                sources->insert(QFileInfo(source).canonicalFilePath());
        }
        if (sources->contains(existing))
            throw Problem{.cause = tr("is a source, which an export never overwrites; choose another folder"),
                          .file = path};
    }
    if (progress)
        progress->report(1, 1);
    parallelFor(files.size(), [&](std::size_t i) { *writeFile(target.filePath(files[i].name), files[i].bytes); });
}

} // namespace sprout
