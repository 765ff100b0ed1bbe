#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

enum class SliceTask { Import, Replace, Reslice };

/// How to read a source, and the rows or columns of it that are to be clips.
struct SliceChoice {
    Source source;
    std::vector<Tag> clips;
};

} // namespace sprout
