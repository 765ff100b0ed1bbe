#pragma once

#include "assets/source/kit/Canvas.h"

namespace sprout::art {

/// The greenhouse's far wall: an evening sky behind glass and ironwork, with palms before it. It is opaque.
Canvas drawGlasshouse();
/// Turns in the middle of the great window.
Canvas drawVentilator(double phase);

} // namespace sprout::art
