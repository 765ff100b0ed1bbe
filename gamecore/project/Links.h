#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// The files outside project.json that a sprite or a sound is made from.
struct Links {
    QStringList paths; ///< As the entry names them.
    QStringList files; ///< All that reading them touches.

    /// The same files, with the folder that holds them all put at `folder`.
    Links movedTo(const QString& folder) const;
};

template <class T>
concept Linked = std::is_same_v<T, Sprite> || std::is_same_v<T, Sound>;

/// Whether its art is inside the program, where it cannot be painted on.
bool hasBuiltInArt(const Sprite& sprite);

Links linksOf(const Sprite& sprite);
Links linksOf(const Sound& sound);
void setPaths(Sprite& sprite, const QStringList& paths);
void setPaths(Sound& sound, const QStringList& paths);

/// Copies the files to `folder`, or to `folder`-2 and so on if that would replace a file that differs. Gives the copy.
Result<Links> copyLinkedFiles(const Links& links, const QString& folder);

/// Whether `paths` name a copy of `original` in which no file has been changed.
bool isUnchangedCopy(const QStringList& paths, const Links& original);

/// Where a project keeps its copy of an entry's built-in files.
QString copyFolderFor(const QString& projectFolder, const Sprite& sprite);
QString copyFolderFor(const QString& projectFolder, const Sound& sound);

} // namespace sprout
