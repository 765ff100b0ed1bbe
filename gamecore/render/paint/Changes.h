#pragma once

#include "gamecore/render/DrawList.h"

#include <QRegion>

namespace sprout {

/// A part of the stage, in a few coarse rectangles, outside which the two lists paint the same picture.
QRegion changesBetween(const DrawList& before, const DrawList& after);

} // namespace sprout
