#pragma once

#include <QStringList>
#include <vector>

namespace sprout {

/// The pictures of a pack that show one thing.
struct PackPart {
    enum class Kind {
        Character,
        Unknown, ///< Perhaps a character, and perhaps one move of one.
        Prop,    ///< A pickup, an effect or scenery.
    };

    QString start; ///< What their paths start with. Those of other parts may too.
    QStringList paths;
    Kind kind = Kind::Unknown;
    int moves = 0; ///< The states that its names tell of.
    QString label; ///< No other part has the same.
};

/// Sorts the paths within a pack by their names and folders, each into one part. The character with the most moves
/// comes first, and the rest by kind and name.
std::vector<PackPart> findParts(const QStringList& paths, const QString& packName);

/// The folder that all the paths start with, with its slash.
QString sharedFolderOf(const QStringList& paths);

} // namespace sprout
