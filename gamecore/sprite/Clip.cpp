#include "gamecore/sprite/Clip.h"

namespace sprout {

std::optional<ClipRef> ClipRef::parse(QStringView text)
{
    if (text.isEmpty())
        return ClipRef{};
    const qsizetype slash = text.indexOf(u'/');
    if (slash <= 0)
        return std::nullopt;
    const std::optional<Id> spriteId = Id::parse(text.first(slash));
    const std::optional<Id> clipId = Id::parse(text.sliced(slash + 1));
    return spriteId && clipId ? std::optional(ClipRef{*spriteId, *clipId}) : std::nullopt;
}

QString ClipRef::toString() const
{
    return sprite ? sprite.toString() + u'/' + clip.toString() : QString();
}

int HitBox::effectiveHitStunTicks(double speed) const
{
    constexpr int grabTicks = 2 * ticksPerSecond;
    return hitStunTicks != automaticHitStun ? hitStunTicks : grabs ? grabTicks : int(std::min(8 + speed / 40, 45.0));
}

bool Step::attacks() const
{
    return !hitBoxes.empty() || std::ranges::count(events, EventKind::Spawn, &Event::kind) > 0;
}

bool Step::branchesOn(Trigger trigger) const
{
    return std::ranges::count(branches, trigger, &Branch::on) > 0;
}

const Point* Step::findPoint(const QString& name) const
{
    const auto found = std::ranges::find(points, name, &Point::name);
    return found == points.end() ? nullptr : &*found;
}

int Clip::freeStepId() const
{
    return steps.empty() ? 0 : std::ranges::max_element(steps, {}, &Step::id)->id + 1;
}

QStringList pointNamesOf(std::span<const Clip> clips)
{
    QStringList names;
    for (const Clip& clip : clips) {
        for (const Step& step : clip.steps)
            std::ranges::transform(step.points, std::back_inserter(names), &Point::name);
    }
    names.removeDuplicates();
    return names;
}

} // namespace sprout
