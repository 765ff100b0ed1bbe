#pragma once

#include "gamecore/replay/History.h"

#include <optional>
#include <vector>

namespace sprout {

/// All that is open to choice in a Performance. Ticks are the world's.
struct Staging {
    double ownX = 0;
    int jumpAt = 0; ///< For a move in the air.
    double dummyX = 0;
    std::optional<int> dummyJumpsAt;
    std::optional<int> dummyStrikesAt;

    bool operator==(const Staging&) const = default;
};

/// One move played on a dummy with nothing but buttons, so that it can loop as a take.
struct Performance {
    Staging staging;
    Record start;
    std::vector<Inputs> buttons; ///< For each tick.
    bool starts = false;         ///< Another move of the same input may be in its way.
    bool connects = false;       ///< It hits, or counters the dummy.
    Readout readout;             ///< At the end.
};

/// Whether to hold what can be held, and to press on through chains and throws.
enum class FollowThrough : bool { No, Yes };

/// Finds where the dummy must stand, and when either must jump or the dummy must strike, for the move to connect.
/// `setup` has a stage and two seats of `content`, and `move` is one of the first seat's fighter. An `earlier` staging
/// is kept unless another connects where it does not.
Performance stagePerformance(MatchSetup setup, const Move& move, const ContentPtr& content, FollowThrough followThrough,
                             const std::optional<Staging>& earlier = {});

} // namespace sprout
