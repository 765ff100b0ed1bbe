#include "editor/clips/ClipEdits.h"

#include "gamecore/base/FreeName.h"
#include "gamecore/base/Tr.h"
#include "gamecore/project/guess/FighterGuess.h"

namespace sprout {

QString freeClipName(const Sprite& sprite, const QString& wanted, Id except)
{
    return freeName(wanted, [&](const QString& name) {
        return std::ranges::any_of(sprite.clips,
                                   [&](const Clip& clip) { return clip.id != except && clip.name == name; });
    });
}

void addClip(const Workbench& bench, const QString& text, Id sprite, Clip clip)
{
    const Sprite* owner = bench.document.content().sprites.find(sprite);
    if (!owner)
        return;
    clip.name = freeClipName(*owner, clip.name);
    clip.id = owner->freeClipId(clip.name);
    bench.document.edit(text, [&](Content& content) {
        content.sprites.edit(sprite, [&](Sprite& edited) { edited.clips.push_back(clip); });
    });
    bench.selection.selectClip({sprite, clip.id});
}

void addMoveOfClip(const Workbench& bench, ClipRef clip)
{
    const ContentPtr before = bench.document.snapshot();
    const Fighter* fighter = before->fighters.find(bench.selection.items().fighter);
    for (const Fighter& other : before->fighters.all())
        fighter = fighter && fighter->sprite == clip.sprite ? fighter : &other;
    if (!fighter || fighter->sprite != clip.sprite || !before->findClip(clip))
        return;
    Move added;
    bench.document.edit(tr("Add Move"), [&](Content& content) { added = addMove(content, fighter->id, clip.clip); });
    bench.selection.selectEntry(&Selection::Items::fighter, fighter->id);
    bench.selection.selectEntry(&Selection::Items::move, added.id);
    bench.selection.selectClip({clip.sprite, added.clip});
}

void renameClip(Content& content, ClipRef clip, const QString& name)
{
    content.editClip(
        clip, [&](Clip& edited) { edited.name = freeClipName(*content.sprites.find(clip.sprite), name, clip.clip); });
}

void removeClip(Content& content, ClipRef clip)
{
    content.sprites.edit(clip.sprite, [&](Sprite& sprite) {
        std::erase_if(sprite.clips, [&](const Clip& other) { return other.id == clip.clip; });
        for (Clip& other : sprite.clips) {
            for (Step& step : other.steps)
                std::erase_if(step.branches, [&](const Branch& branch) { return branch.clip == clip.clip; });
        }
    });
    for (const Content before = content; const Fighter& user : before.fighters.all()) {
        const auto uses = [&](const Move& move) { return move.clip == clip.clip || move.landingClip == clip.clip; };
        if (user.sprite != clip.sprite || std::ranges::none_of(user.moves, uses))
            continue;
        content.fighters.edit(user.id, [&](Fighter& fighter) {
            for (Move& move : fighter.moves) {
                for (Id* id : {&move.clip, &move.landingClip})
                    *id = *id == clip.clip ? Id() : *id;
            }
        });
    }
}

} // namespace sprout
