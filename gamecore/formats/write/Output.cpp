#include "gamecore/formats/write/Output.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/PngWriter.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

namespace sprout {
namespace {

/// Makes the folder, and fails if any of `names` in it is one of `kept`.
void prepareFolder(const QDir& folder, const QStringList& names, const QStringList& kept)
{
    if (!folder.exists() && !QDir().mkpath(folder.path()))
        throw Problem{.cause = tr("the folder cannot be made"), .file = folder.path()};

    std::optional<QSet<QString>> sources;
    for (const QString& name : names) {
        const QString path = folder.filePath(name);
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
}

} // namespace

void writeOutput(const QString& folder, const std::vector<OutputFile>& files, const QStringList& kept,
                 Progress* progress)
{
    const QDir target(folder);
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names), &OutputFile::name);
    prepareFolder(target, names, kept);
    if (progress)
        progress->report(1, 1);
    parallelFor(files.size(), [&](std::size_t i) { *writeFile(target.filePath(files[i].name), files[i].bytes); });
}

QStringList writeNumberedPngs(const QString& path, int count, const std::function<QImage(int)>& pictureAt,
                              const QStringList& kept, Progress* progress)
{
    const QFileInfo target(path);
    QDir folder = target.dir();
    const qsizetype digits = std::max<qsizetype>(3, QString::number(count - 1).size());
    const auto nameOf = [&](qsizetype number) {
        return QString(target.completeBaseName() + u'_' + QString::number(number).rightJustified(digits, u'0') +
                       ".png");
    };
    QStringList replaced;
    while (replaced.size() < count || folder.exists(nameOf(replaced.size())))
        replaced.append(nameOf(replaced.size()));
    prepareFolder(folder, replaced, kept);

    // A long run does not fit in memory, so it waits here.
    const QTemporaryDir staging(folder.filePath(".export-XXXXXX"));
    if (!staging.isValid())
        throw Problem{.cause = tr("cannot be written to: %1").arg(staging.errorString()), .file = folder.path()};
    for (int number = 0; number < count; ++number) {
        if (progress)
            progress->report(number, count);
        *writeFile(staging.filePath(replaced[number]), encodePng(pictureAt(number)));
    }
    QStringList written;
    for (const QString& name : std::as_const(replaced)) {
        folder.remove(name);
        if (written.size() == count)
            continue;
        written.append(folder.filePath(name));
        if (QFile file(staging.filePath(name)); !file.rename(written.back()))
            throw Problem{.cause = tr("cannot be written: %1").arg(file.errorString()), .file = written.back()};
    }
    return written;
}

} // namespace sprout
