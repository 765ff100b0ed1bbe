#pragma once

#include "gamecore/content/Catalog.h"
#include "gamecore/content/Fighter.h"
#include "gamecore/content/Shake.h"
#include "gamecore/content/Shot.h"
#include "gamecore/content/Sound.h"
#include "gamecore/content/Stage.h"

namespace sprout {

/// A key of a project's file that means nothing to this program. It is kept so that saving puts it back.
struct StrayKey {
    QStringList owner; ///< The way to its object: keys, and for the items of lists their ids or else their indices.
    QString place;     ///< The same, for the user.
    QString key;
    QByteArray json;
    bool isRepeat = false; ///< The object has this key already.

    bool operator==(const StrayKey&) const = default;
};

/// Everything the game is made of. Any id in it may name something that has been deleted, so look-ups can fail.
struct Content {
    Catalog<Sprite> sprites;
    Catalog<Fighter> fighters;
    Catalog<Shot> shots;
    Catalog<Stage> stages;
    Catalog<Shake> shakes;
    Catalog<Sound> sounds;
    QList<StrayKey> strayKeys;

    const Clip* findClip(ClipRef ref) const
    {
        const Sprite* sprite = sprites.find(ref.sprite);
        return sprite ? sprite->findClip(ref.clip) : nullptr;
    }
    /// Calls `change(Clip&)`, if there is such a clip.
    template <class Change>
    void editClip(ClipRef ref, const Change& change)
    {
        if (findClip(ref))
            sprites.edit(ref.sprite, [&](Sprite& sprite) { change(*sprite.findClip(ref.clip)); });
    }

    bool operator==(const Content&) const = default;
};

/// A snapshot. It never changes, so any thread may read it.
using ContentPtr = std::shared_ptr<const Content>;

/// Calls `visit(key, &Content::catalog)` for each catalog, with its key in a project file.
template <class Visitor>
void forEachCatalog(const Visitor& visit)
{
    visit("sprites", &Content::sprites);
    visit("fighters", &Content::fighters);
    visit("shots", &Content::shots);
    visit("stages", &Content::stages);
    visit("shakes", &Content::shakes);
    visit("sounds", &Content::sounds);
}

} // namespace sprout
