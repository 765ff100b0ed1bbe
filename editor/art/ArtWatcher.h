#pragma once

#include "editor/Document.h"
#include "editor/Worker.h"
#include "gamecore/project/SourceWatch.h"

#include <QTimer>

namespace sprout {

/// Keeps the document's sprites in step with their files while those are painted in another program. Art that cannot
/// be read leaves the last good art in place. A built-in sprite is watched through the copy of its art that saving
/// leaves in the project; painting on that makes it the sprite's source.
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
        std::shared_ptr<SourceWatch> watch; ///< Only the worker polls it.
        std::optional<Problem> failure;
    };
    struct Change {
        Source source;
        SourceWatch::Reading art;
    };

    /// The sprite's own source, or the project's copy of it; nothing for an untouched built-in sprite.
    std::optional<SourceWatch> watchFor(const Sprite& sprite) const;
    void poll();
    void apply(const Change& change);

    Document& m_document;
    /// Sources stay when their sprite goes, as undo may bring it back after the files have changed.
    std::vector<Watched> m_watched;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace sprout
