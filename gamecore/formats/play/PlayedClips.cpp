#include "gamecore/formats/play/PlayedClips.h"

#include "gamecore/sprite/Sampler.h"

#include <algorithm>

namespace sprout {
namespace {

template <class T>
bool addOnce(std::vector<T>& list, const T& item)
{
    const bool isNew = bool(item) && std::ranges::count(list, item) == 0;
    if (isNew)
        list.push_back(item);
    return isNew;
}

bool showsAsEffect(const Content& content, ClipRef clip)
{
    const auto isShown = [&](const Event& event) { return event.kind == EventKind::Effect && event.effect == clip; };
    const auto shows = [&](const Step& step) {
        return std::ranges::any_of(step.events, isShown) ||
               std::ranges::count(step.hitBoxes, clip, &HitBox::effect) > 0;
    };
    return std::ranges::any_of(content.sprites.all(), [&](const Sprite& sprite) {
        return std::ranges::any_of(sprite.clips,
                                   [&](const Clip& user) { return std::ranges::any_of(user.steps, shows); });
    });
}

} // namespace

Belongings belongingsOf(const Sprite& sprite, const Content& content)
{
    Belongings found;
    const auto addClip = [&](ClipRef clip) {
        if (clip.sprite != sprite.id && content.findClip(clip))
            addOnce(found.clips, clip);
    };
    const auto search = [&](const Clip& clip) {
        for (const Step& step : clip.steps) {
            for (const HitBox& hit : step.hitBoxes) {
                addOnce(found.sounds, content.sounds.find(hit.sound));
                addOnce(found.shakes, content.shakes.find(hit.shake));
                addClip(hit.effect);
            }
            for (const Event& event : step.events) {
                addOnce(found.sounds, content.sounds.find(event.kind == EventKind::Sound ? event.sound : Id()));
                addOnce(found.shakes, content.shakes.find(event.kind == EventKind::Shake ? event.shake : Id()));
                addClip(event.kind == EventKind::Effect ? event.effect : ClipRef());
                if (const Shot* shot = content.shots.find(event.kind == EventKind::Spawn ? event.shot : Id());
                    addOnce(found.shots, shot)) {
                    addClip(shot->clip);
                    addClip(shot->deathClip);
                }
            }
        }
    };
    std::ranges::for_each(sprite.clips, search);
    for (std::size_t done = 0; done < found.clips.size();)
        search(*content.findClip(found.clips[done++]));
    for (const Fighter& fighter : content.fighters.all()) {
        if (!found.fighter && fighter.sprite == sprite.id)
            found.fighter = &fighter;
    }
    return found;
}

bool loopsInGame(const Sprite& sprite, const Clip& clip, const Content& content)
{
    const ClipRef ref{sprite.id, clip.id};
    if (const Sampler sampler(clip); sampler.isFinished(sampler.length()))
        return false;
    bool isPlayedOnce =
        std::ranges::count(content.shots.all(), ref, &Shot::deathClip) > 0 || showsAsEffect(content, ref);
    for (const Fighter& fighter : content.fighters.all()) {
        if (fighter.sprite != sprite.id)
            continue;
        std::vector<Id> starts{fighter.clipOf(State::Dodge), fighter.clipOf(State::Land)};
        if (std::ranges::count(fighter.clips, clip.id) > std::ranges::count(starts, clip.id))
            return true;
        for (const Move& move : fighter.moves)
            starts.insert(starts.end(), {move.clip, move.landingClip});
        for (const Id start : starts)
            isPlayedOnce |= std::ranges::count(sprite.clipsFrom(start, &Branch::goesToClip), clip.id, &Clip::id) > 0;
    }
    return !isPlayedOnce || std::ranges::count(content.shots.all(), ref, &Shot::clip) > 0;
}

} // namespace sprout
