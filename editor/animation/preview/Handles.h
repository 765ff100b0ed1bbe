#pragma once

#include "editor/animation/model/Part.h"
#include "editor/animation/preview/StepPlacement.h"

namespace sprout {

/// Something in the preview that can be dragged.
struct Handle {
    std::optional<Part> part; ///< Without one, it is the pivot.
    Qt::Edges edges;          ///< The sides of a box that move, as they are seen; none moves all of it.
};

/// The handle at a point of the scene. `reach` is how near counts. The selected part's edges come first, then points,
/// then the smallest box.
std::optional<Handle> handleAt(const Step& step, const StepPlacement& placement, std::optional<Part> selected,
                               QPointF point, double reach);

/// Moves the handle by `movement`, a distance in the scene. Does nothing if the step has no such part.
void moveHandle(Step& step, const StepPlacement& placement, const Handle& handle, QPointF movement);

Qt::CursorShape cursorFor(const Handle& handle);

} // namespace sprout
