#pragma once

#include "gamecore/formats/read/Sheet.h"

namespace sprout {

/// A tag as Aseprite states it: a run of the timeline's frames.
struct TagRange {
    Tag tag; ///< Without frames.
    int first = 0;
    int last = 0;
};

/// Adds tags whose timeline starts at the builder's frame `firstFrame`. A tag that has a number of repeats is played
/// out, in its own direction, within any tag that holds it.
void addAsepriteTags(AtlasBuilder& builder, const std::vector<TagRange>& ranges, int firstFrame = 0);

/// Ignore Empty leaves frames out of a sheet, while tags and slices still count them. This puts blank frames in their
/// places, as far as the others' names and the tags tell where those are. With Split Layers, each layer gets them.
std::vector<Cut> withEmptyFrames(const std::vector<Cut>& cuts, const std::vector<TagRange>& ranges);

} // namespace sprout
