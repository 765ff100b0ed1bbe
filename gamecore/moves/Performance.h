#pragma once

#include "gamecore/replay/History.h"

#include <vector>

namespace sprout {

/// One move played on a dummy with nothing but buttons, so that it can loop as a take.
struct Performance {
    Record start;
    std::vector<Inputs> buttons; ///< For each tick.
    bool starts = false;         ///< Another move of the same input may be in its way.
    bool connects = false;       ///< It hits, or counters the dummy.
    Readout readout;             ///< At the end.
};

/// Whether to hold what can be held, and to press on through chains and throws.
enum class FollowThrough : bool { No, Yes };

/// Finds where the dummy must stand, and when either must jump or the dummy must strike, for the move to connect.
/// `setup` has a stage and two seats of `content`, and `move` is one of the first seat's fighter.
Performance stagePerformance(MatchSetup setup, const Move& move, const ContentPtr& content,
                             FollowThrough followThrough);

} // namespace sprout
