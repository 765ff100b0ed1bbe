#include "editor/animation/model/NewParts.h"

#include "editor/canvas/Thumbnail.h"
#include "gamecore/base/FreeName.h"
#include "gamecore/base/Tr.h"

namespace sprout {
namespace {

template <class T>
Id preferredIn(const Catalog<T>& catalog, Id preferred)
{
    return catalog.find(preferred) ? preferred : catalog.size() > 0 ? catalog.all().front().id : Id();
}

} // namespace

Box likelyBox(const Sprite& sprite, const Step& step, PartKind kind)
{
    const Frame& frame = sprite.frameOf(step);
    const QRect art = drawnArea(frame).isEmpty() ? QRect({}, frame.size.expandedTo({1, 1})) : drawnArea(frame);
    if (kind == PartKind::HurtBox)
        return Box::of(art);
    const QSize half((art.width() + 1) / 2, (art.height() + 1) / 2);
    const int left = sprite.drawnFacingLeft ? art.x() : art.x() + art.width() - half.width();
    return Box::of(QRect({left, art.y() + art.height() / 4}, half));
}

PartValue newBox(const Clip& clip, PartKind kind, const Box& box)
{
    if (kind == PartKind::HurtBox)
        return box;
    const auto hitting = std::ranges::find_if(clip.steps, [](const Step& step) { return !step.hitBoxes.empty(); });
    HitBox hit = hitting == clip.steps.end() || hitting->hitBoxes.front().grabs ? HitBox() : hitting->hitBoxes.front();
    hit.box = box;
    return hit;
}

Event newEvent(const Content& content, const Sprite& sprite, const Step& step, EventKind kind)
{
    Event event{.kind = kind};
    switch (kind) {
    case EventKind::Sound: event.sound = preferredIn(content.sounds, "swing"); break;
    case EventKind::Shake: event.shake = preferredIn(content.shakes, HitBox().shake); break;
    case EventKind::Effect: event.effect = HitBox().effect; break;
    case EventKind::Spawn: event.shot = preferredIn(content.shots, {}); break;
    case EventKind::Impulse: event.velocity = {300, 0}; break;
    case EventKind::Callout: event.text = sprite.name + u'!'; break;
    case EventKind::Custom: event.name = QStringLiteral("event"); break;
    }
    if (event.hasPlace() && !step.points.empty()) {
        event.from = Anchor::Point;
        event.point = step.points.front().name;
    } else if (event.hasPlace()) {
        event.from = Anchor::Art;
        event.offset = newPoint(sprite, step).place;
    }
    return keptInRange(event);
}

Point newPoint(const Sprite& sprite, const Step& step)
{
    const auto isTaken = [&](const QString& name) { return step.findPoint(name) != nullptr; };
    QStringList names = pointNamesOf(sprite.clips);
    names.removeIf(isTaken);
    const Box body = step.hurtBoxes.empty() ? likelyBox(sprite, step, PartKind::HurtBox) : step.hurtBoxes.front();
    const Vector2 front{sprite.drawnFacingLeft ? body.x : body.right(), body.centre().y};
    return {names.value(0, freeName(step.points.empty() ? tr("hand") : tr("point"), isTaken)),
            {std::round(front.x), std::round(front.y)}};
}

std::vector<BranchPreset> branchPresets()
{
    return {{tr("Chain: a Press Goes to a Clip"), {Trigger::Press}},
            {tr("Cancel a Hit into a Jump"), {Trigger::Hit, Outcome::AllowJump}},
            {tr("Cancel a Hit into a Move"), {Trigger::Hit, Outcome::AllowMove}},
            {tr("A Hit or Grab Goes to a Clip"), {Trigger::Hit}},
            {tr("Counter: Being Hit Goes to a Clip"), {Trigger::BeingHit}},
            {tr("Letting Go Goes to a Clip"), {Trigger::Release}},
            {tr("Landing Goes to a Clip"), {Trigger::Landing}}};
}

} // namespace sprout
