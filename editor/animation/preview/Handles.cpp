#include "editor/animation/preview/Handles.h"

#include <QLineF>

namespace sprout {
namespace {

Qt::Edges edgesAt(const QRectF& box, QPointF point, double reach)
{
    if (!box.adjusted(-reach, -reach, reach, reach).contains(point))
        return {};
    // A small box keeps its middle for moving.
    const double insideX = std::min(reach, box.width() / 4);
    const double insideY = std::min(reach, box.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < box.left() + insideX);
    edges.setFlag(Qt::RightEdge, point.x() >= box.right() - insideX);
    edges.setFlag(Qt::TopEdge, point.y() < box.top() + insideY);
    edges.setFlag(Qt::BottomEdge, point.y() >= box.bottom() - insideY);
    return edges;
}

std::optional<Handle> smallestBoxAt(const Step& step, const StepPlacement& placement, QPointF point, double reach)
{
    std::optional<Handle> found;
    double smallest = 0;
    for (const PartKind kind : {PartKind::HitBox, PartKind::HurtBox}) {
        for (Part part{kind}; hasPart(step, part); ++part.index) {
            const QRectF box = placement.fromCanvas(*boxOf(step, part)).adjusted(-reach, -reach, reach, reach);
            const double area = box.width() * box.height();
            if (box.contains(point) && (!found || area < smallest)) {
                found = Handle{part};
                smallest = area;
            }
        }
    }
    return found;
}

Box resized(const Box& box, const StepPlacement& placement, Qt::Edges edges, QPointF movement)
{
    const bool isMirrored = placement.alongCanvas({1, 0}).x < 0;
    const Vector2 by = placement.alongCanvas(movement);
    const auto share = [&](Qt::Edge across, Qt::Edge down) {
        return Vector2{edges.testFlag(across) ? by.x : 0, edges.testFlag(down) ? by.y : 0};
    };
    Box result = Box::between(box.topLeft() + share(isMirrored ? Qt::RightEdge : Qt::LeftEdge, Qt::TopEdge),
                              box.bottomRight() + share(isMirrored ? Qt::LeftEdge : Qt::RightEdge, Qt::BottomEdge));
    result.width = std::max(result.width, 1.0);
    result.height = std::max(result.height, 1.0);
    return result;
}

} // namespace

std::optional<Handle> handleAt(const Step& step, const StepPlacement& placement, std::optional<Part> selected,
                               QPointF point, double reach)
{
    if (const Box* box = selected ? boxOf(step, *selected) : nullptr) {
        if (const Qt::Edges edges = edgesAt(placement.fromCanvas(*box), point, reach))
            return Handle{selected, edges};
    }
    const auto isNear = [&](QPointF place) { return QLineF(place, point).length() <= 1.5 * reach; };
    const auto isEventNear = [&](Part part) {
        return hasPlace(step.events[part.index]) && isNear(placement.fromOffset(step.events[part.index].offset));
    };
    if (selected && selected->kind == PartKind::Event && hasPart(step, *selected) && isEventNear(*selected))
        return Handle{selected};
    if (isNear({}))
        return Handle{};
    for (Part part{PartKind::Event}; hasPart(step, part); ++part.index) {
        if (isEventNear(part))
            return Handle{part};
    }
    return smallestBoxAt(step, placement, point, reach / 2);
}

void moveHandle(Step& step, const StepPlacement& placement, const Handle& handle, QPointF movement)
{
    if (!handle.part) {
        step.pivot += placement.alongCanvas(movement);
    } else if (Box* box = boxOf(step, *handle.part)) {
        *box = handle.edges ? resized(*box, placement, handle.edges, movement)
                            : box->translated(placement.alongCanvas(movement));
    } else if (hasPart(step, *handle.part) && hasPlace(step.events[handle.part->index])) {
        Event& event = step.events[handle.part->index];
        event.offset += placement.alongOffset(movement);
        event = keptInRange(event);
    }
}

Qt::CursorShape cursorFor(const Handle& handle)
{
    const bool across = handle.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = handle.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return handle.edges.testFlag(Qt::LeftEdge) == handle.edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                                         : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

} // namespace sprout
