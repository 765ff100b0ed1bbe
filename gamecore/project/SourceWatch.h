#pragma once

#include "gamecore/base/Progress.h"
#include "gamecore/sprite/Atlas.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

/// Notices that a sprite's files have been saved, by their sizes and times. Looking every so often, unlike waiting to
/// be told, works the same for a save in place, by rename and by delete and create, and on network drives.
class SourceWatch {
public:
    using Reading = Result<std::shared_ptr<const Atlas>>;

    /// `files` are those that `source` was last read from; none if it could not be.
    SourceWatch(Source source, QStringList files) : m_source(std::move(source)), m_files(std::move(files)) {}

    const Source& source() const { return m_source; }
    /// Reads the source if it has changed, and has stayed the same since the call before.
    std::optional<Reading> poll(Progress* progress = nullptr);

private:
    struct Stamp {
        std::size_t hash = 0;
        bool isWhole = true;  ///< No file is absent.
        bool isFresh = false; ///< A file was written within the last moments.

        bool operator==(const Stamp& other) const { return hash == other.hash; }
    };

    Stamp stamp() const;

    Source m_source;
    QStringList m_files;
    bool m_hasFailed = false;
    std::optional<Stamp> m_read;
    Stamp m_seen;
    int m_steadyPolls = 0;
};

} // namespace sprout
