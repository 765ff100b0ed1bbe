#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/sprite/Atlas.h"
#include "gamecore/sprite/Source.h"

#include <QDateTime>
#include <QHash>

namespace sprout {

/// Notices that a sprite's files have been saved, by their sizes and times. That works the same for a save in place, by
/// rename and by delete and create, and on network drives. A folder is listed again only when it has changed.
class SourceWatch {
public:
    using Reading = Result<std::shared_ptr<const Atlas>>;

    /// `files` are those that `source` was last read from; none if it could not be.
    SourceWatch(Source source, QStringList files) : m_source(std::move(source)), m_files(std::move(files)) {}

    const Source& source() const { return m_source; }

    /// Looks at the files. True if they differ from what was last read, and so should be looked at again soon.
    bool look();
    /// After a look, reads the source if it has changed and has stayed the same since the look before.
    std::optional<Reading> readIfSettled(Progress* progress = nullptr);

    /// Where news of a change would come from: the folders, and at most `count` of the files, the latest saved first.
    QStringList placesToListenAt(std::size_t count) const;

private:
    struct Stamp {
        std::size_t hash = 0;
        bool isWhole = true;  ///< No file is absent.
        bool isFresh = false; ///< A file was written within the last moments.

        bool operator==(const Stamp& other) const { return hash == other.hash; }
    };
    struct Listing {
        QDateTime changed; ///< Of the folder. Invalid if that was too recent to rule out another change.
        std::size_t hash = 0;
        QStringList files; ///< Those that might be art, if they are few.
        QStringList folders;
    };

    Stamp stamp();
    Listing listingOf(const QString& folder) const;

    Source m_source;
    QStringList m_files;
    std::optional<QString> m_failure; ///< The file to blame.
    QHash<QString, Listing> m_listings;
    std::vector<std::pair<qint64, QString>> m_fileTimes;
    std::optional<Stamp> m_read;
    Stamp m_seen;
    int m_steadyLooks = 0;
};

} // namespace sprout
