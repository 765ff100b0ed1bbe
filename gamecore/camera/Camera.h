#pragma once

#include "gamecore/content/Stage.h"

namespace sprout {

/// Window position = world position - camera position.
struct Camera {
    Vector2 position; ///< Of the view's top left corner.

    Box view() const { return stageBox.translated(position); }
    /// Puts `focus` in the middle, as far as `bounds` allow.
    void centreOn(Vector2 focus, const Box& bounds)
    {
        const Box corners{bounds.x, bounds.y, std::max(bounds.width - stageBox.width, 0.0),
                          std::max(bounds.height - stageBox.height, 0.0)};
        position = corners.nearest(focus - stageBox.centre());
    }
    /// One tick of gliding towards centreOn().
    void follow(Vector2 focus, const Box& bounds)
    {
        const Vector2 gap = focus - view().centre();
        centreOn(view().centre() + Vector2{gap.x * 0.06, gap.y * 0.11}, bounds);
    }

    bool operator==(const Camera&) const = default;
};

} // namespace sprout
