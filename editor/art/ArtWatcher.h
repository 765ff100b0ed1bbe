#pragma once

#include "editor/document/Document.h"
#include "gamecore/base/Job.h"
#include "gamecore/formats/SourceWatch.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <set>

namespace sprout {

/// Keeps the document's sprites in step with their files while those are painted in another program. Art that cannot
/// be read leaves the last good art in place. Built-in art, and art whose own files have gone, is also watched through
/// the project's copy; painting on that makes it the sprite's source.
///
/// The system's news of a change is acted on at once. Looking unasked finds the rest, and takes under 1% of the time.
class ArtWatcher : public QObject {
    Q_OBJECT

public:
    explicit ArtWatcher(Document& document, QObject* parent = nullptr);

    /// Why the latest save of a sprite's art could not be used, for each sprite of which that is so.
    Problems failures() const;

signals:
    void reloaded(const QString& spriteName);
    void failuresChanged();

private:
    struct Watched {
        std::shared_ptr<SourceWatch> watch; ///< Only the job polls it.
        std::optional<Problem> failure;
    };
    struct Change {
        Source source;
        SourceWatch::Reading art;
    };

    struct Round {
        std::vector<Change> changes;
        bool isSettling = false; ///< Something has changed, and is still being written.
        std::chrono::microseconds cost{};
        QStringList places;
    };

    /// For the sprite's own source and for the project's copy, as far as they can be painted on.
    std::vector<SourceWatch> watchesFor(const Sprite& sprite) const;
    std::set<std::shared_ptr<SourceWatch>> presentWatches();
    /// Looks as soon as the time that looking may take allows.
    void wake();
    void poll();
    void finish(const Result<Round>& outcome);
    void listenAt(const QStringList& places);
    void apply(const Change& change);

    Document& m_document;
    /// Sources stay when their sprite goes, as undo may bring it back after the files have changed.
    std::vector<Watched> m_watched;
    std::set<std::shared_ptr<SourceWatch>> m_polled;
    QFileSystemWatcher m_listener;
    /// When the time spent on looking will have been made up for by rest.
    std::chrono::steady_clock::time_point m_restedAt;
    bool m_isWoken = false;
    bool m_hasFreedArt = false;
    QTimer m_timer;
    Job m_job;
};

} // namespace sprout
