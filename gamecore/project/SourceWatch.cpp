#include "gamecore/project/SourceWatch.h"

#include "gamecore/formats/Import.h"

#include <QDateTime>
#include <QDirIterator>

namespace sprout {

SourceWatch::Stamp SourceWatch::stamp() const
{
    Stamp stamp;
    const QDateTime lately = QDateTime::currentDateTimeUtc().addSecs(-10);
    const auto add = [&](const QFileInfo& file) {
        const QDateTime changed = file.metadataChangeTime();
        // A sum, as a folder lists its files in any order.
        stamp.hash += qHashMulti(0, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch(),
                                 changed.toMSecsSinceEpoch());
        stamp.isFresh |= changed > lately;
    };
    const auto addFolder = [&](const QString& folder, QDirIterator::IteratorFlags flags) {
        for (QDirIterator file(folder, importPatterns(), QDir::Files, flags); file.hasNext();)
            add(file.nextFileInfo());
    };
    for (const QString& path : m_files) {
        const QFileInfo file(path);
        add(file);
        stamp.isWhole &= file.exists();
    }
    // Which files a folder, a pattern or a source that cannot be read will turn out to need is not known.
    if (const QFileInfo first(m_source.paths.value(0)); first.isDir())
        addFolder(first.filePath(), QDirIterator::Subdirectories);
    else if (m_hasFailed || !m_files.contains(first.filePath()))
        addFolder(first.path(), QDirIterator::NoIteratorFlags);
    return stamp;
}

std::optional<SourceWatch::Reading> SourceWatch::poll(Progress* progress)
{
    const Stamp now = stamp();
    // What was saved just before watching began may not be what was read.
    if (!m_read)
        m_read = now.isFresh ? Stamp() : now;
    m_steadyPolls = now == std::exchange(m_seen, now) ? m_steadyPolls + 1 : 0;
    // A file that is absent is most likely about to be written anew.
    if (now == m_read || m_steadyPolls < (now.isWhole ? 1 : 4))
        return std::nullopt;

    const Result<Import> import = importSprite(m_source, progress);
    if (stamp() != now)
        return std::nullopt;
    m_hasFailed = !import;
    if (import)
        m_files = import->sprite.atlas->files;
    m_read = stamp();
    return import ? Reading(import->sprite.atlas) : Reading(import.problem());
}

} // namespace sprout
