#pragma once

#include "gamecore/replay/Moment.h"

namespace sprout {

inline constexpr int longestMatchTicks = 10 * 60 * ticksPerSecond;

/// Plays a match between CPUs, unseen, until it is over or has lasted longestMatchTicks, and returns its last world.
/// The setup's fighters and stage must be in `content`.
World playOut(const MatchSetup& setup, const Content& content);

} // namespace sprout
