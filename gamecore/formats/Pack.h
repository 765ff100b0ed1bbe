#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/sprite/Clip.h"
#include "gamecore/sprite/ExportPlan.h"
#include "gamecore/sprite/Frame.h"

namespace sprout {

/// Where one frame went. Frames with the same pixels share a place, and a blank frame gets one clear pixel.
struct Placement {
    int page = 0;
    QRect rect;    ///< On the page, never rotated.
    QPoint offset; ///< Of `rect` on the frame's canvas.
};

struct Packing {
    std::vector<Placement> placements; ///< One for each frame.
    std::vector<QImage> pages;         ///< ARGB32.
};

/// Lays frames out on as few and as small sheets as it can, keeping each clip on one sheet if it fits. The same
/// input gives the same result.
Result<Packing> pack(const std::vector<Frame>& frames, const std::vector<Clip>& clips, const PackOptions& options = {},
                     Progress* progress = nullptr);

} // namespace sprout
