#pragma once

#include "gamecore/sprite/Atlas.h"

namespace sprout {

/// Drops the ending of a picture file, in any letter case. "v1.2" keeps its ".2".
QString withoutImageSuffix(const QString& name);

/// The file's name without its folder and ending: "hero" for "art/hero.atlas.txt".
QString stemOf(const QString& path);

/// Orders "run_2" before "run_10", the same in every locale.
bool isNaturallyBefore(QStringView a, QStringView b);

/// Frames whose names differ only in their last number, or one frame that has no such fellows. A size, a density or a
/// delay in the names does not count, and nor does the number of a character.
struct Sequence {
    QString name;                      ///< Empty if the frames are named by numbers alone.
    std::vector<int> frames;           ///< In the order of their numbers.
    std::vector<std::int64_t> numbers; ///< One for each frame.
};

/// Every frame is in exactly one of these.
std::vector<Sequence> findSequences(const std::vector<Frame>& frames);

} // namespace sprout
