#include "gamecore/formats/write/Output.h"

#include "gamecore/base/FileBatch.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/PngWriter.h"

#include <QDir>
#include <QSet>

namespace sprout {

void spareSources(const QStringList& paths, const QStringList& sources)
{
    QSet<QString> known;
    for (const QString& path : paths) {
        const QString existing = QFileInfo(path).canonicalFilePath();
        if (existing.isEmpty())
            continue;
        for (const QString& source : known.isEmpty() ? sources : QStringList())
            known.insert(QFileInfo(source).canonicalFilePath());
        if (known.contains(existing))
            throw Problem{.cause = tr("is a source, which an export never overwrites; choose another folder"),
                          .file = path};
    }
}

QStringList writeNumberedPngs(const QString& path, int count, const std::function<QImage(int)>& pictureAt,
                              const QStringList& sources, Progress* progress)
{
    const QFileInfo target(path);
    const qsizetype digits = std::max<qsizetype>(3, QString::number(count - 1).size());
    const auto pathOf = [&](qsizetype number) {
        return target.dir().filePath(target.completeBaseName() + u'_' +
                                     QString::number(number).rightJustified(digits, u'0') + ".png");
    };
    QStringList replaced;
    while (replaced.size() < count || QFileInfo::exists(pathOf(replaced.size())))
        replaced.append(pathOf(replaced.size()));
    spareSources(replaced, sources);

    FileBatch batch;
    for (const QString& leftOver : replaced.mid(count))
        batch.remove(leftOver);
    for (int number = 0; number < count; ++number) {
        if (progress)
            progress->report(number, count);
        batch.write(replaced[number], encodePng(pictureAt(number)));
    }
    batch.commit();
    return replaced.first(count);
}

} // namespace sprout
