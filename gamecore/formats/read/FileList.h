#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/formats/read/Zip.h"

#include <memory>
#include <optional>

namespace sprout {

struct ListedPicture {
    QString path;
    QString name; ///< Its path from the folder that holds them all, without its ending.
};

/// The art in a pack.
struct FileList {
    std::vector<ListedPicture> pictures; ///< In the natural order of their names.
    QStringList documents;               ///< Files that may have frames of their own: Aseprite's, and atlases.
    QString root;                        ///< The folder that a part is counted from.
    QString name;                        ///< For the sprite.
    std::shared_ptr<const MountedZip> zip;

    QString pathInPack(const QString& path) const;
    /// The files whose pathInPack() starts with `part`; all of them if that is empty.
    FileList partOf(const QString& part) const;
    /// The name that a picture has in that.
    QString nameInPart(const ListedPicture& picture, const QString& part) const;
    /// The problem as the user should see it, with the zip in place of the folder that stands for it.
    Problem reworded(Problem problem) const;
};

/// What a folder, a zip, a pattern like "run_%d.png" or several paths stand for; nothing for any other single file. A
/// zip's previews are left out, and so is the sheet of an Animate atlas unless it is one of the `named` pictures.
std::optional<FileList> listFiles(const QStringList& paths, Progress* progress, const QStringList& named = {});

/// Whether a folder's name only says what kind of files it holds, as "Sprites" and "PNG 2x" do.
bool namesKindOfFiles(const QString& name);
/// "Knight" for "Heroes/Knight/PNG/"; empty if it only says what kind of files there are.
QString nameOfPart(const QString& part);

/// Whether a picture of this name or path is there to show a pack off, and is no part of its art.
bool isPreview(const QString& name);

/// Like "*.json", for the files of FileList::documents.
const QStringList& documentPatterns();

} // namespace sprout
