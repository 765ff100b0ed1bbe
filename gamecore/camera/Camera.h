#pragma once

#include "gamecore/content/Stage.h"

namespace sprout {

/// Window position = world position - camera position.
struct Camera {
    Vector2 position; ///< Of the view's top left corner.

    Box view() const { return stageBox.translated(position); }
    void centreOn(Vector2 focus, const Box& bounds) { position = viewAround(focus, bounds).topLeft(); }

    /// One tick of gliding towards centreOn().
    void follow(Vector2 focus, const Box& bounds)
    {
        const Vector2 gap = focus - view().centre();
        centreOn(view().centre() + Vector2{gap.x * 0.06, gap.y * 0.11}, bounds);
    }

    bool operator==(const Camera&) const = default;
};

} // namespace sprout
