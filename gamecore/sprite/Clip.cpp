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

int Clip::freeStepId() const
{
    return steps.empty() ? 0 : std::ranges::max_element(steps, {}, &Step::id)->id + 1;
}

} // namespace sprout
