#include "editor/animation/model/NewParts.h"

#include "editor/canvas/Thumbnail.h"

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
    HitBox hit = hitting == clip.steps.end() ? HitBox() : hitting->hitBoxes.front();
    hit.box = box;
    return hit;
}

Event newEvent(const Content& content, const Sprite& sprite, const Step& step, EventKind kind)
{
    const Vector2 front = sprite.fromPivot(step, likelyBox(sprite, step, PartKind::HitBox), Facing::Right).centre();
    Event event{.kind = kind};
    switch (kind) {
    case EventKind::Sound: event.sound = preferredIn(content.sounds, "swing"); break;
    case EventKind::Shake: event.shake = preferredIn(content.shakes, HitBox().shake); break;
    case EventKind::Effect: event.effect = HitBox().effect; break;
    case EventKind::Spawn: event.shot = preferredIn(content.shots, {}); break;
    case EventKind::Impulse: event.velocity = {300, 0}; break;
    case EventKind::Callout: event.text = sprite.name + u'!'; break;
    }
    if (hasPlace(event))
        event.offset = {std::round(front.x), std::round(front.y)};
    return keptInRange(event);
}

} // namespace sprout
