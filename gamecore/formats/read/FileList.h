#pragma once

#include <QStringList>
#include <optional>

namespace sprout {

/// Pictures that make one sprite between them.
struct FileList {
    QStringList paths;
    QString folder; ///< The nearest one that holds them all.
    QString name;   ///< For the sprite.
};

/// The pictures that a folder, a pattern like "run_%d.png" or several paths stand for; nothing for a single file.
/// Fails if there are none.
std::optional<FileList> listPictures(const QStringList& paths);

} // namespace sprout
