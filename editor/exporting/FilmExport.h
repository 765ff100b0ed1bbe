#pragma once

#include "gamecore/render/fight/Fight.h"

class QWidget;

namespace sprout {

/// These ask for a file, a format and a scale, and then export in the background.
void askToExportTake(QWidget& window, const History& take, const ViewOptions& options);
void askToExportClip(QWidget& window, const Sprite& sprite, const Clip& clip);

} // namespace sprout
