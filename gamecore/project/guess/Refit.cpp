#include "gamecore/project/guess/Refit.h"

#include "gamecore/project/Additions.h"
#include "gamecore/project/guess/FighterGuess.h"
#include "gamecore/project/guess/MoveGuess.h"
#include "gamecore/repaint/CarryOver.h"
#include "gamecore/repaint/Recut.h"
#include "gamecore/repaint/ReplayEdits.h"

#include <map>
#include <set>
#include <span>

namespace sprout {
namespace {

/// A sprite as it is before anything is set by hand, and its fighter if it is one.
struct Guessed {
    Sprite sprite;
    Fighter fighter;
    Casting casting;          ///< As it would be offered.
    std::map<Id, Use> madeUp; ///< The clips that stand in for moves which the art lacks.
};

Sprite untuned(Sprite sprite)
{
    sprite.scale = sprite.atlas->scale;
    sprite.drawnFacingLeft = false;
    sprite.secondPalette = {};
    for (Clip& clip : sprite.clips) {
        clip.repeat = clip.tag < 0 ? 0 : sprite.atlas->tags[clip.tag].repeat;
        for (Step& step : clip.steps)
            step = makeStep(*sprite.atlas, step.frame, step.id);
    }
    return sprite;
}

Sprite withoutClips(Sprite sprite, const std::map<Id, Use>& clips)
{
    std::erase_if(sprite.clips, [&](const Clip& clip) { return clips.contains(clip.id); });
    return sprite;
}

Guessed outfitted(const Sprite& plain, const Casting& offered, const Casting& chosen)
{
    Content trial;
    const Id fighter = addFighter(trial, plain, chosen);
    return {*trial.sprites.find(plain.id), *trial.fighters.find(fighter), offered};
}

/// What the fighter was cast as, which leaves out the clips that were made up for it.
Casting castingOf(const Sprite& sprite, const Fighter& fighter, const Casting& offered, const std::map<Id, Use>& madeUp)
{
    Casting casting{fighter.name, castOf(fighter), sprite.scale, sprite.drawnFacingLeft};
    for (const auto& [clip, use] : madeUp)
        casting.clips[std::size_t(use)] = offered.clips[std::size_t(use)];
    return casting;
}

/// Makes the fighter again from its art. A clip was made up if that makes one of the same name and frames.
Guessed guessAgain(const Sprite& sprite, const Fighter& fighter)
{
    std::map<Id, Use> madeUp;
    for (const Use use : {Use::Attack, Use::RunAttack, Use::UpAttack, Use::DownAttack, Use::Special, Use::Dodge}) {
        if (const Clip* clip = sprite.findClip(castOf(fighter)[std::size_t(use)]); clip && clip->tag < 0)
            madeUp[clip->id] = use;
    }
    while (true) {
        const Sprite plain = withoutClips(untuned(sprite), madeUp);
        const Casting offered = guessCasting(plain);
        Guessed guessed = outfitted(plain, offered, castingOf(sprite, fighter, offered, madeUp));
        std::optional<std::pair<Use, Id>> firstOwn;
        for (const auto& [id, use] : madeUp) {
            const Clip* made = guessed.sprite.findClip(id);
            const bool isSame =
                made && std::ranges::equal(made->steps, sprite.findClip(id)->steps, {}, &Step::frame, &Step::frame);
            if (!isSame && (!firstOwn || use < firstOwn->first))
                firstOwn = {use, id};
        }
        if (!firstOwn) {
            guessed.madeUp = madeUp;
            return guessed;
        }
        madeUp.erase(firstOwn->second);
    }
}

/// Does to a clip of the new slicing what was done by hand to its old self.
class EditCarrier {
public:
    EditCarrier(const Sprite& old, const Pieces& pieces, Sprite& sprite, Clip& clip)
        : m_old(old), m_pieces(pieces), m_sprite(sprite), m_clip(clip)
    {
        const auto strike = std::ranges::find_if(clip.steps, [](const Step& step) { return !step.hitBoxes.empty(); });
        if (strike != clip.steps.end())
            m_strike = {&*strike, strike->hitBoxes[0]};
    }

    void run(const Clip& guessed, const Clip& edited, bool isMadeUp)
    {
        replayFields(guessed, edited, edited, m_clip);
        std::vector<Step> lost;
        for (std::size_t i = 0; i < edited.steps.size(); ++i) {
            const Step& step = edited.steps[i];
            Step was = guessed.steps[i];
            was.id = step.id;
            if (step == was)
                continue;
            const std::vector<Place> places = isMadeUp ? placeInTurn(guessed, i) : placesOfArt(edited, i);
            if (places.empty())
                lost.push_back(step);
            else
                carry(was, step, places);
        }
        for (Step& step : lost) {
            step.id = m_clip.freeStepId();
            step.frame = addLostFrame(m_sprite, m_old.frameOf(step));
            m_clip.steps.push_back(step);
        }
    }

private:
    struct Place {
        Step* step;
        Vector2 shift;
    };
    struct Strike {
        Step* step = nullptr;
        HitBox hit;
    };

    /// The step that comes as far into the clip, with the feet where they were.
    std::vector<Place> placeInTurn(const Clip& old, std::size_t index) const
    {
        if (m_clip.steps.empty())
            return {};
        Step& step = m_clip.steps[index * m_clip.steps.size() / old.steps.size()];
        return {{&step, step.pivot - old.steps[index].pivot}};
    }

    /// The steps that show the art of an old one.
    std::vector<Place> placesOfArt(const Clip& old, std::size_t index) const
    {
        const int frame = old.steps[index].frame;
        const auto earlier = std::ranges::count(std::span(old.steps).first(index), frame, &Step::frame);
        std::vector<Place> places;
        for (const Piece& piece : m_pieces[frame]) {
            Step* found = nullptr;
            for (auto left = earlier; Step & step : m_clip.steps) {
                if (step.frame == piece.frame && left-- >= 0)
                    found = &step;
            }
            if (found)
                places.push_back({found, piece.shift});
        }
        return places.empty() && !m_pieces[frame].empty() ? placeInTurn(old, index) : places;
    }

    /// The place whose art is nearest to a point of the old canvas.
    const Place& nearest(const std::vector<Place>& places, Vector2 point) const
    {
        return *std::ranges::min_element(places, {}, [&](const Place& place) {
            return (Box::of(m_sprite.frameOf(*place.step).trimRect()).centre() - point - place.shift).length();
        });
    }

    void carry(const Step& was, const Step& now, const std::vector<Place>& places)
    {
        Step unmoved = now;
        unmoved.pivot = was.pivot;
        for (const Place& place : places) {
            replayFields(was, unmoved, unmoved, *place.step);
            if (now.branches != was.branches)
                place.step->branches = now.branches;
        }
        for (const Point& point : now.points) {
            const Place& place = nearest(places, point.place);
            place.step->points.push_back({point.name, point.place + place.shift});
        }
        if (now.pivot != was.pivot) {
            const Place& place = nearest(places, now.pivot);
            place.step->pivot = now.pivot + place.shift;
        }
        if (now.hurtBoxes != was.hurtBoxes) {
            const Place& place = nearest(places, now.hurtBoxes.empty() ? now.pivot : now.hurtBoxes[0].centre());
            place.step->hurtBoxes.clear();
            for (const Box& box : now.hurtBoxes)
                place.step->hurtBoxes.push_back(box.translated(place.shift));
        }
        const bool wasStrike = !was.hitBoxes.empty() && m_strike.step;
        if (wasStrike)
            std::erase(m_strike.step->hitBoxes, m_strike.hit);
        for (HitBox hit : now.hitBoxes) {
            const bool isWhereGuessed = wasStrike && hit.box == was.hitBoxes[0].box;
            const Place& place = nearest(places, hit.box.centre());
            hit.box = isWhereGuessed ? m_strike.hit.box : hit.box.translated(place.shift);
            (isWhereGuessed ? m_strike.step : place.step)->hitBoxes.push_back(hit);
        }
        carryEvents(was, now, wasStrike ? *m_strike.step : *places[0].step, places);
    }

    void carryEvents(const Step& was, const Step& now, Step& step, const std::vector<Place>& places) const
    {
        for (const Event& event : was.events)
            std::erase(step.events, event);
        for (Event event : now.events) {
            if (event.from == Anchor::Art)
                event.offset += nearest(places, event.offset).shift;
            if (std::ranges::count(step.events, event) == 0)
                step.events.push_back(event);
        }
    }

    const Sprite& m_old;
    const Pieces& m_pieces;
    Sprite& m_sprite;
    Clip& m_clip;
    Strike m_strike; ///< The one that was guessed for the new frames.
};

/// Those that were tuned by hand, or that a fighter was given by hand.
std::set<Id> clipsInUse(const Content& content, const Sprite& sprite, const Guessed& guessed)
{
    std::set<Id> clips;
    for (const Clip& clip : sprite.clips) {
        if (clip != *guessed.sprite.findClip(clip.id))
            clips.insert(clip.id);
    }
    for (const Fighter& fighter : content.fighters.all()) {
        if (fighter.sprite != sprite.id)
            continue;
        std::set<Id> played(fighter.clips.begin(), fighter.clips.end());
        for (const Move& move : fighter.moves)
            played.insert({move.clip, move.landingClip});
        for (const Id offered : guessed.casting.clips)
            played.erase(offered);
        clips.merge(played);
    }
    return clips;
}

/// The fighter on new frames, with what was chosen by hand in place of the new guess.
Guessed recast(const Sprite& old, Fighter& fighter, const Guessed& was, const Sprite& plain)
{
    const Casting offered = guessCasting(plain);
    Casting chosen = castingOf(old, fighter, was.casting, was.madeUp);
    followSource(chosen.scale, was.casting.scale, offered.scale);
    followSource(chosen.drawnFacingLeft, was.casting.drawnFacingLeft, offered.drawnFacingLeft);
    for (std::size_t use = 0; use < useCount; ++use)
        followSource(chosen.clips[use], was.casting.clips[use], offered.clips[use]);

    Guessed now = outfitted(plain, offered, chosen);
    const std::vector<Move> movesBefore = fighter.moves;
    applyCast(fighter, castOf(now.fighter));
    // A move that was deleted by hand stays so, and one whose clip has gone with the old frames goes too.
    std::erase_if(fighter.moves, [&](const Move& move) {
        const bool wasDeleted =
            was.fighter.findMove(move.id) && std::ranges::count(movesBefore, move.id, &Move::id) == 0;
        return wasDeleted || (was.fighter.findMove(move.id) && !now.fighter.findMove(move.id));
    });
    followSource(fighter.bodyWidth, was.fighter.bodyWidth, now.fighter.bodyWidth);
    followSource(fighter.bodyHeight, was.fighter.bodyHeight, now.fighter.bodyHeight);
    if (old.secondPalette != was.sprite.secondPalette)
        now.sprite.secondPalette = old.secondPalette;
    return now;
}

} // namespace

void resliceSprite(Content& content, Id sprite, const Source& source, const std::shared_ptr<const Atlas>& art,
                   const std::vector<Tag>& lines)
{
    const Sprite old = *content.sprites.find(sprite);
    std::optional<Fighter> fighter;
    for (const Fighter& each : content.fighters.all()) {
        if (!fighter && each.sprite == sprite)
            fighter = each;
    }
    const Guessed was = fighter ? guessAgain(old, *fighter) : Guessed{untuned(old)};
    const Pieces pieces = piecesOfFrames(*old.atlas, *art);

    Guessed now{recut(withoutClips(untuned(old), was.madeUp), art, pieces, clipsInUse(content, old, was))};
    now.sprite.source = source;
    setClipsOfFrames(now.sprite, lines);
    if (fighter) {
        now = recast(old, *fighter, was, now.sprite);
        content.fighters.put(*fighter);
    } else {
        now.sprite.scale = old.scale;
        now.sprite.drawnFacingLeft = old.drawnFacingLeft;
        now.sprite.secondPalette = old.secondPalette;
    }
    for (const Clip& edited : old.clips) {
        const auto madeUp = was.madeUp.find(edited.id);
        const bool isMadeUp = madeUp != was.madeUp.end();
        if (Clip* clip = now.sprite.findClip(isMadeUp ? castOf(now.fighter)[std::size_t(madeUp->second)] : edited.id))
            EditCarrier(old, pieces, now.sprite, *clip).run(*was.sprite.findClip(edited.id), edited, isMadeUp);
    }
    content.sprites.put(std::move(now.sprite));
}

} // namespace sprout
