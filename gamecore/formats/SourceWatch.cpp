#include "gamecore/formats/SourceWatch.h"

#include "gamecore/formats/Import.h"

#include <QDirIterator>
#include <QSet>

namespace sprout {

SourceWatch::Listing SourceWatch::listingOf(const QString& folder) const
{
    static const QSet<QString> endings = [] {
        QSet<QString> found{"tuning"};
        for (const QString& pattern : importPatterns())
            found.insert(pattern.section(u'.', -1));
        return found;
    }();
    const QDateTime changed = QFileInfo(folder).lastModified();
    if (const auto known = m_listings.find(folder);
        known != m_listings.end() && changed.isValid() && known->changed == changed)
        return *known;

    constexpr int coarsestClockSeconds = 2;
    constexpr qsizetype fewFiles = 500;
    Listing listing{std::abs(changed.secsTo(QDateTime::currentDateTimeUtc())) >= coarsestClockSeconds ? changed
                                                                                                      : QDateTime()};
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir() && !entry.isSymLink()) {
            listing.folders.append(entry.filePath());
        } else if (endings.contains(entry.suffix().toLower())) {
            listing.hash += qHash(entry.filePath()); // A sum, as a folder lists its files in any order.
            listing.files.append(entry.filePath());
        }
    }
    if (listing.files.size() > fewFiles)
        listing.files.clear();
    return listing;
}

SourceWatch::Stamp SourceWatch::stamp()
{
    Stamp stamp;
    m_fileTimes.clear();
    const qint64 lately = QDateTime::currentMSecsSinceEpoch() - 10'000;
    const auto add = [&](const QString& path) {
        const QFileInfo file(path);
        const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
        stamp.hash += qHashMulti(0, path, file.size(), file.lastModified().toMSecsSinceEpoch(), changed);
        stamp.isFresh |= changed > lately;
        if (file.exists())
            m_fileTimes.emplace_back(changed, path);
        return file.exists();
    };
    for (const QString& path : std::as_const(m_files))
        stamp.isWhole &= add(path);
    if (m_failure && QFileInfo(*m_failure).isFile())
        add(*m_failure);

    // Which files a folder, a pattern or a source that cannot be read will turn out to need is not known.
    const QFileInfo first(m_source.paths.value(0));
    const bool isUnread = m_failure || m_files.isEmpty();
    QStringList folders;
    if (first.isDir() || isUnread || !m_files.contains(first.filePath()))
        folders.append(first.isDir() ? first.filePath() : first.path());
    QHash<QString, Listing> listings;
    while (!folders.isEmpty()) {
        const QString folder = folders.takeLast();
        const Listing& listing = listings[folder] = listingOf(folder);
        stamp.hash += listing.hash;
        if (isUnread)
            std::ranges::for_each(listing.files, add);
        if (first.isDir())
            folders += listing.folders;
    }
    m_listings = std::move(listings);
    return stamp;
}

bool SourceWatch::look()
{
    const Stamp now = stamp();
    // What was saved just before watching began may not be what was read.
    if (!m_read)
        m_read = now.isFresh ? Stamp() : now;
    m_steadyLooks = now == m_seen ? m_steadyLooks + 1 : 0;
    m_seen = now;
    return now != m_read;
}

std::optional<SourceWatch::Reading> SourceWatch::readIfSettled(Progress* progress)
{
    // A file that is absent is most likely about to be written anew.
    if (m_seen == m_read || m_steadyLooks < (m_seen.isWhole ? 1 : 4))
        return std::nullopt;
    const Result<Import> import = importSprite(m_source, progress);
    if (stamp() != m_seen)
        return std::nullopt;
    m_failure = import ? std::nullopt : std::optional(import.problem().file);
    if (import)
        m_files = import->sprite.atlas->files;
    m_read = stamp();
    return import ? Reading(import->sprite.atlas) : Reading(import.problem());
}

QStringList SourceWatch::placesToListenAt(std::size_t count) const
{
    std::vector<std::pair<qint64, QString>> latest(std::min(count, m_fileTimes.size()));
    std::ranges::partial_sort_copy(m_fileTimes, latest, std::greater());
    QStringList places;
    for (const QString& folder : m_listings.keys().mid(0, qsizetype(count))) {
        if (QFileInfo::exists(folder))
            places.append(folder);
    }
    for (const auto& file : latest)
        places.append(file.second);
    return places;
}

} // namespace sprout
