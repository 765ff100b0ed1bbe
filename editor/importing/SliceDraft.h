#pragma once

#include "gamecore/formats/Import.h"
#include "gamecore/formats/slicing/Slicing.h"

namespace sprout {

/// A source and its pictures, while the user settles how to cut them. It is a value, so any thread may work on a copy.
struct SliceDraft {
    Source source;
    std::vector<SourcePicture> pictures;
    Problems problems; ///< Of the pictures that open() left out because they cannot be read.

    /// These are set by cut(), with one for each picture. Those that are left out have no cells.
    std::vector<SourcePicture> keyed;
    std::vector<Slices> slices;
    QStringList rowNames; ///< Of a lone sheet, where its layout tells.

    /// Reads the pictures. If `guesses`, they are also keyed and cut by a guess.
    static Result<SliceDraft> open(const Source& source, bool guesses, Progress& progress);

    /// Applies the source's key, unless `keyed` is there already, and its slicing or a fresh guess.
    void cut(bool guesses);

    bool isRead(const SourcePicture& picture) const { return !source.leftOut.contains(picture.name); }
    /// The index of the only picture that is read, if there is just one and it is a still.
    std::optional<int> loneSheet() const;
    /// Whether anything is keyed, cut up or unreadable, which the user should get to see.
    bool altersPictures() const;
};

} // namespace sprout
