#pragma once

#include "gamecore/content/EntryRewriter.h"

namespace sprout {

/// Takes what lies in a project's folder along to another, as far as paths go. Saving there then writes the files.
class ProjectMove {
public:
    /// Files keep their places in the project, unless that would put one of `content`'s on another file.
    ProjectMove(const Content& content, QString from, QString to);
    Q_DISABLE_COPY_MOVE(ProjectMove)

    ContentPtr appliedTo(const ContentPtr& content);
    void apply(Source& source, std::shared_ptr<const Atlas>& art);

private:
    bool holdsAll(const QStringList& files) const;
    QStringList moved(QStringList paths) const;
    SourceFilesPtr moved(const SourceFilesPtr& files);
    std::optional<Sprite> moved(const Sprite& sprite);
    std::optional<Sound> moved(const Sound& sound);

    QString m_from;
    QString m_to;
    QString m_filesTo;
    std::map<SourceFilesPtr, SourceFilesPtr> m_files;
    std::map<std::shared_ptr<const Atlas>, std::shared_ptr<const Atlas>> m_atlases;
    EntryRewriter<Sprite> m_sprites{[this](const Sprite& sprite) { return moved(sprite); }};
    EntryRewriter<Sound> m_sounds{[this](const Sound& sound) { return moved(sound); }};
};

} // namespace sprout
