#pragma once

#include "gamecore/content/Content.h"

namespace sprout {

/// However many shakes add up, the view stays within these, which backdrops are drawn to cover.
inline constexpr double maxShakeShift = 64;
inline constexpr double maxShakeRoll = 4;

/// Window position = world position - camera position, plus its shake.
struct Camera {
    /// Only a preset and a start, so tuning the preset changes it in flight.
    struct LiveShake {
        Id shake;
        Facing facing = Facing::Right;
        int start = 0;

        bool operator==(const LiveShake&) const = default;
    };

    Vector2 position; ///< Of the view's top left corner.
    std::vector<LiveShake> shakes;

    Box view() const { return stageBox.translated(position); }
    void centreOn(Vector2 focus, const Box& bounds) { position = viewAround(focus, bounds).topLeft(); }
    /// One tick of gliding towards centreOn().
    void follow(Vector2 focus, const Box& bounds);

    void shake(Id preset, Facing facing, int tick, const Content& content);
    void dropFinishedShakes(int tick, const Content& content);
    /// The sum of its shakes, not yet clamped; exactly zero once all have ended.
    ShakeOffset shakeAt(int tick, const Content& content) const;

    bool operator==(const Camera&) const = default;
};

/// Adds two offsets, scales the sum and holds it within the limits.
ShakeOffset combined(const ShakeOffset& a, const ShakeOffset& b, double scale);

} // namespace sprout
