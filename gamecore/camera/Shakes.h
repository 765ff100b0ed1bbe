#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// However many shakes add up, the view stays within these, which backdrops are drawn to cover.
inline constexpr double maxShakeShift = 64;
inline constexpr double maxShakeRoll = 4;

/// The shakes under way. Each is only a preset and a start, so tuning the preset changes it in flight.
class Shakes {
public:
    void start(Id shake, Facing facing, int tick, const Content& content);
    void dropFinished(int tick, const Content& content);
    /// Their sum, not yet clamped; exactly zero once all have ended.
    ShakeOffset offsetAt(int tick, const Content& content) const;

    bool operator==(const Shakes&) const = default;

private:
    struct Live {
        Id shake;
        Facing facing = Facing::Right;
        int start = 0;

        bool operator==(const Live&) const = default;
    };

    std::vector<Live> m_live;
};

/// Adds two offsets, scales the sum and holds it within the limits.
ShakeOffset combined(const ShakeOffset& a, const ShakeOffset& b, double scale);

} // namespace sprout
