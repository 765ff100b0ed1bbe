#pragma once

#include "editor/animation/timeline/TimelineLayout.h"

namespace sprout {

/// The tooltip for a spot of the timeline; empty if there is nothing to say.
QString tipFor(const ClipSession& session, const TimelineSpot& spot);

} // namespace sprout
