#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Content.h"

namespace sprout {

/// The kinds of entry that are made from files outside project.json.
template <class T>
concept Linked = std::is_same_v<T, Sprite> || std::is_same_v<T, Sound>;

/// Whether its art is inside the program, where it cannot be painted on.
bool hasBuiltInArt(const Sprite& sprite);

/// What the entry links to.
QStringList pathsOf(const Sprite& sprite);
QStringList pathsOf(const Sound& sound);
void setPaths(Sprite& sprite, const QStringList& paths);
void setPaths(Sound& sound, const QStringList& paths);

/// What it was made from. Null if nothing could be read.
SourceFilesPtr filesOf(const Sprite& sprite);
SourceFilesPtr filesOf(const Sound& sound);

/// Whether it was read from the project's copy, for want of what it links to.
template <Linked T>
bool isOnCopy(const T& entry)
{
    return filesOf(entry) && filesOf(entry)->paths != pathsOf(entry);
}

/// The entry with what `paths` hold, and its tuning carried over to that. Its links stay as they are.
Result<Sprite> readFrom(const Sprite& sprite, const QStringList& paths);
Result<Sound> readFrom(const Sound& sound, const QStringList& paths);

/// Whether the file or folder is there, or for a pattern its folder.
bool isPresent(const QString& linkedPath);

/// Where a project keeps its copy of an entry's files.
QString copyFolderFor(const QString& projectFolder, const Sprite& sprite);
QString copyFolderFor(const QString& projectFolder, const Sound& sound);

} // namespace sprout
