#pragma once

#include "gamecore/base/Json.h"
#include "gamecore/project/Copies.h"
#include "gamecore/project/Project.h"

namespace sprout {

/// Lays projects over some content, one after another.
class ProjectLoader {
public:
    /// `base` must outlive this.
    explicit ProjectLoader(const Content& base) : m_base(base), m_content(base) {}
    /// Begins empty, but takes from `loaded`, which must outlive it, the art that would otherwise be read again.
    static ProjectLoader borrowingArtOf(const Content& loaded);

    /// Fails on a damaged project. Its paths are relative to `folder`.
    void add(const Json& project, const QString& folder);
    /// Where to turn for an entry whose own files cannot be read, if what was added does not say.
    void addCopies(CopyRecords copies) { m_copies.merge(copies); }

    /// Drops all but the first stage that can be fought on, and the sprites that it shows.
    void keepFirstArena();
    /// Reads the art and sounds of all that was added, in parallel. Fails only if cancelled.
    Project finish(Progress* progress = nullptr);

private:
    const Content& m_base;
    Content m_content;
    CopyRecords m_copies;
    bool m_hasMoved = false; ///< Since it was saved, so its links may lead to somebody else's files.
};

} // namespace sprout
