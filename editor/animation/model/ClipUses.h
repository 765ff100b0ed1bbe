#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// A line of plain text for each thing that names the clip: fighters' states, shots, stages and other clips.
QStringList usesOf(const Content& content, ClipRef clip);

} // namespace sprout
