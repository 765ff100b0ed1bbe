#include "editor/animation/model/ClipUses.h"

#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"

namespace sprout {
namespace {

void addFighterUses(const Fighter& fighter, ClipRef clip, QStringList& uses)
{
    if (fighter.sprite != clip.sprite)
        return;
    for (const Field<Fighter>& state : stateFields()) {
        if (state.get(fighter).toString() == clip.clip.toString())
            uses << tr("Fighter %1: %2").arg(fighter.name, state.label);
    }
    for (const Move& move : fighter.moves) {
        if (move.clip == clip.clip || move.landingClip == clip.clip)
            uses << tr("Fighter %1: %2")
                        .arg(fighter.name, move.name.isEmpty() ? inputName(move.button, move.aim) : move.name);
    }
    if (fighter.portrait == clip.clip)
        uses << tr("Fighter %1: portrait").arg(fighter.name);
}

void addClipUses(const Sprite& sprite, const Clip& user, ClipRef clip, QStringList& uses)
{
    const auto isEffect = [&](const Event& event) { return event.kind == EventKind::Effect && event.effect == clip; };
    const auto shows = [&](const Step& step) {
        return std::ranges::count(step.hitBoxes, clip, &HitBox::effect) > 0 ||
               std::ranges::any_of(step.events, isEffect);
    };
    const auto leads = [&](const Step& step) {
        return std::ranges::count(step.branches, clip.clip, &Branch::clip) > 0;
    };
    if (sprite.id == clip.sprite && std::ranges::any_of(user.steps, leads))
        uses << tr("Clip %1 of %2: branch").arg(user.name, sprite.name);
    if (std::ranges::any_of(user.steps, shows))
        uses << tr("Clip %1 of %2: effect").arg(user.name, sprite.name);
}

} // namespace

QStringList usesOf(const Content& content, ClipRef clip)
{
    QStringList uses;
    for (const Fighter& fighter : content.fighters.all())
        addFighterUses(fighter, clip, uses);
    for (const Shot& shot : content.shots.all()) {
        if (shot.clip == clip || shot.deathClip == clip)
            uses << tr("Shot %1").arg(shot.name);
    }
    for (const Stage& stage : content.stages.all()) {
        if (std::ranges::count(stage.platforms, clip, &Platform::art) +
            std::ranges::count(stage.layers, clip, &Layer::art))
            uses << tr("Stage %1").arg(stage.name);
    }
    for (const Sprite& sprite : content.sprites.all()) {
        for (const Clip& user : sprite.clips) {
            if (ClipRef{sprite.id, user.id} != clip)
                addClipUses(sprite, user, clip, uses);
        }
    }
    return uses;
}

} // namespace sprout
