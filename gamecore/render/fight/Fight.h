#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/replay/History.h"

namespace sprout {

/// What the viewer chooses, as against what happened.
struct ViewOptions {
    double shake = 1; ///< From 0 to 1.
    bool flashes = true;
    bool boxes = false;
    bool trails = true;
    ShakeOffset trialShake; ///< Fired from the editor, on top of the scene's own.

    /// For a scene whose own shakes add up to `own`.
    ShakeOffset shakeWith(const ShakeOffset& own = {}) const { return combined(own, trialShake, shake); }
};

/// The stage and all on it, without the HUD. Returns the viewport, for drawing more.
Viewport drawWorld(DrawList& list, const Record& record, const ViewOptions& options);

/// The whole picture of one tick, which depends on nothing but the arguments.
Viewport drawFight(DrawList& list, const Record& record, const ViewOptions& options);

} // namespace sprout
