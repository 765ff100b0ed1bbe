#include "editor/clips/Shown.h"

namespace sprout {

const Sprite* shownSprite(const Content& content, const Selection::Items& items)
{
    if (const Sprite* selected = content.sprites.find(items.clip.sprite))
        return selected;
    for (const Fighter& fighter : content.fighters.all()) {
        if (const Sprite* sprite = content.sprites.find(fighter.sprite))
            return sprite;
    }
    return content.sprites.size() > 0 ? &content.sprites.all().front() : nullptr;
}

const Clip* shownClip(const Sprite& sprite, const Selection::Items& items)
{
    const Clip* selected = sprite.id == items.clip.sprite ? sprite.findClip(items.clip.clip) : nullptr;
    return selected || sprite.clips.empty() ? selected : &sprite.clips.front();
}

ClipRef shownRef(const Workbench& bench)
{
    const Sprite* sprite = shownSprite(bench.document.content(), bench.selection.items());
    const Clip* clip = sprite ? shownClip(*sprite, bench.selection.items()) : nullptr;
    return {sprite ? sprite->id : Id(), clip ? clip->id : Id()};
}

ClipRef firstClipOf(const Content& content, Id sprite)
{
    const Sprite* found = content.sprites.find(sprite);
    return {sprite, found && !found->clips.empty() ? found->clips.front().id : Id()};
}

} // namespace sprout
