#include "editor/animation/timeline/TimelineTips.h"

#include "editor/animation/PartStyle.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/Tr.h"

namespace sprout {
namespace {

QString describePart(const ClipSession& session, const Step& step, Part part)
{
    if (part.kind == PartKind::Point)
        return tr("Point: %1").arg(step.points[part.index].name);
    if (part.kind == PartKind::Branch)
        return captionOf(step.branches[part.index], *session.sprite());
    if (part.kind == PartKind::Event) {
        const Event& event = step.events[part.index];
        return tr("%1: %2").arg(eventKindName(event.kind), subjectOf(event, session.content()));
    }
    if (part.kind == PartKind::HurtBox)
        return tr("Hurt box, %1 × %2").arg(boxOf(step, part)->width).arg(boxOf(step, part)->height);
    const HitBox& hit = step.hitBoxes[part.index];
    if (hit.grabs)
        return tr("Grab, damage %1").arg(hit.damage);
    return tr("Damage %1, knockback %2 at %3°, hit-stop %4")
        .arg(hit.damage)
        .arg(hit.knockback)
        .arg(hit.angle)
        .arg(hit.effectiveHitStopTicks());
}

QStringList linesFor(const ClipSession& session, const TimelineSpot& spot)
{
    if (spot.inGutter)
        return partKindOf(spot.lane) ? QStringList(tr("Add one to the selected frames")) : QStringList();
    if (spot.step < 0)
        return {};
    const Step& step = session.clip()->steps[spot.step];
    if (spot.onEdge)
        return {tr("Drag to retime; Shift does not snap")};
    if (spot.part)
        return {describePart(session, step, *spot.part), tr("Drag to another frame; Ctrl copies")};
    if (partKindOf(spot.lane))
        return {tr("Double-click to add one")};
    QStringList lines;
    if (spot.lane == Lane::Frames) {
        lines << session.sprite()->frameOf(step).name
              << tr("%1, %2").arg(timeText(step.duration, TimeUnit::Ticks),
                                  timeText(step.duration, TimeUnit::Milliseconds));
    } else if (spot.lane == Lane::Flags) {
        for (const FlagBadge& badge : flagBadgesOf(step))
            lines << badge.text;
    }
    return lines;
}

} // namespace

QString tipFor(const ClipSession& session, const TimelineSpot& spot)
{
    return plainToolTip(linesFor(session, spot).join(u'\n'));
}

} // namespace sprout
