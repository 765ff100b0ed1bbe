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

/// Where a point or an event can be dragged from. An event at a point goes with that.
std::optional<QPointF> markerOf(const Step& step, const StepPlacement& placement, Part part)
{
    if (part.kind == PartKind::Point && hasPart(step, part))
        return placement.fromCanvas(step.points[part.index].place);
    const Event* event = part.kind == PartKind::Event && hasPart(step, part) ? &step.events[part.index] : nullptr;
    if (!event || !event->hasPlace() || event->from == Anchor::Point)
        return std::nullopt;
    return event->from == Anchor::Art ? placement.fromCanvas(event->offset) : placement.fromOffset(event->offset);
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
    const auto isMarkerNear = [&](Part part) {
        const std::optional<QPointF> marker = markerOf(step, placement, part);
        return marker && isNear(*marker);
    };
    if (selected && isMarkerNear(*selected))
        return Handle{selected};
    if (isNear({}))
        return Handle{};
    for (const PartKind kind : {PartKind::Point, PartKind::Event}) {
        for (Part part{kind}; hasPart(step, part); ++part.index) {
            if (isMarkerNear(part))
                return Handle{part};
        }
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
    } else if (handle.part->kind == PartKind::Point && hasPart(step, *handle.part)) {
        step.points[handle.part->index].place += placement.alongCanvas(movement);
    } else if (markerOf(step, placement, *handle.part)) {
        Event& event = step.events[handle.part->index];
        event.offset += event.from == Anchor::Art ? placement.alongCanvas(movement) : placement.alongOffset(movement);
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
