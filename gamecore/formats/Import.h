#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/content/Shake.h"
#include "gamecore/sprite/Sprite.h"

namespace sprout {

struct Import {
    /// Named after its file, with one clip for each tag, or with the tuning of a side file that an export left.
    /// What was wrong without stopping the import is among its atlas's problems.
    Sprite sprite;
    std::vector<Shake> shakes; ///< From the side file.
};

/// Reads art in any supported format. Paths may be Qt resources. Any thread may call it.
Result<Import> importSprite(const Source& source, Progress* progress = nullptr);

/// One still picture as ARGB32, within the limits and without a word from libpng.
Result<QImage> loadImage(const QString& path, Progress* progress = nullptr);

/// A picture of a source as its file has it, before any key or slicing.
struct SourcePicture {
    QString name;
    QImage image; ///< Of an animation, the first frame.
    bool isAnimation = false;
    std::optional<Problem> problem; ///< Why it cannot be read. It then has no image.
};

/// All that the source could read, left out or not. None if it has frames of its own, as an atlas does. One that
/// cannot be read does not stop the rest of a pack, as it stops importSprite() until it is left out.
Result<std::vector<SourcePicture>> loadPictures(const Source& source, Progress* progress = nullptr);

/// Whether its frames are cut and named here, and not by a file that an engine could read.
bool isSliced(const Source& source);

/// Whether the file is a single still picture, to which a Slicing applies. It decodes nothing.
bool isPlainImage(const QString& path);

/// Like "*.png", for a file dialog.
QStringList importPatterns();

} // namespace sprout
