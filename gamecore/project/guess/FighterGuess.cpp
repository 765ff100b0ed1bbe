#include "gamecore/project/guess/FighterGuess.h"

#include "gamecore/base/FreeName.h"
#include "gamecore/base/Tr.h"
#include "gamecore/content/Field.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/project/guess/FacingGuess.h"
#include "gamecore/project/guess/Figure.h"
#include "gamecore/project/guess/MoveGuess.h"
#include "gamecore/project/guess/PaletteGuess.h"
#include "gamecore/project/guess/Strike.h"

#include <map>
#include <set>
#include <span>

namespace sprout {
namespace {

const Clip* shownClip(const Sprite& sprite, const CastClips& clips, Use use)
{
    const Clip* clip = sprite.findClip(clips[std::size_t(use)]);
    return clip && !clip->steps.empty() ? clip : nullptr;
}

/// The clip's first step that is about full height, since it may begin blank, or with a figure that rises from nothing.
const Step& firstPose(const Sprite& sprite, const Clip& clip)
{
    const auto heightAt = [&](const Step& step) { return sprite.frameOf(step).pixels.height(); };
    const int most = heightAt(*std::ranges::max_element(clip.steps, {}, heightAt));
    return *std::ranges::find_if(clip.steps, [&](const Step& step) { return 6 * heightAt(step) >= 5 * most; });
}

bool doesHarm(const Clip& clip)
{
    return std::ranges::any_of(clip.steps, &Step::attacks);
}

/// Whether any fighter of the sprite plays the clip, as a state or in a move.
bool isPlayed(const Content& content, ClipRef clip)
{
    return std::ranges::any_of(content.fighters.all(), [&](const Fighter& fighter) {
        const auto reaches = [&](const Move& move) {
            const std::vector<const Clip*> clips =
                content.sprites.find(clip.sprite)->clipsFrom(move.clip, &Branch::goesToClip);
            return move.landingClip == clip.clip || std::ranges::count(clips, clip.clip, &Clip::id) > 0;
        };
        return fighter.sprite == clip.sprite &&
               (std::ranges::count(fighter.clips, clip.clip) > 0 || std::ranges::any_of(fighter.moves, reaches));
    });
}

Clip& addCopy(Sprite& sprite, Clip clip, const QString& name)
{
    clip.id = sprite.freeClipId(name);
    clip.name = name;
    clip.tag = -1;
    return sprite.clips.emplace_back(std::move(clip));
}

/// Fits a sprite's clips to their uses. `cast` has an idle clip that is not empty.
class Outfitter {
public:
    Outfitter(Sprite& sprite, CastClips& cast)
        : m_sprite(sprite), m_cast(cast), m_rest(firstPose(sprite, *own(Use::Idle))),
          m_body(bodyIn(sprite.frameOf(m_rest))), m_finder(sprite.frameOf(m_rest))
    {}

    void run(Fighter& fighter)
    {
        fighter.bodyWidth = std::clamp(std::round(m_body.width * m_sprite.scale), 16.0, 400.0);
        fighter.bodyHeight = std::clamp(std::round(m_body.height * m_sprite.scale), 16.0, 400.0);
        standOnFeet();
        for (std::size_t index = 0; index < useCount; ++index)
            separateFromOtherUses(Use(index));
        addMissingMoves();
        linkChain();
        for (std::size_t index = 0; index < useCount; ++index) {
            if (Clip* clip = own(Use(index)))
                fit(*clip, Use(index));
        }
        // Attacks that no use plays are ready for the one that is given them later.
        for (const auto& [clip, use] : namedUses(m_sprite)) {
            if (isMove(use) && std::ranges::count(m_cast, clip) == 0)
                fit(*m_sprite.findClip(clip), use);
        }
    }

    void fit(Clip& clip, Use use)
    {
        if (clip.repeat == 0 && playsOnce(use))
            clip.repeat = clip.direction == Direction::Forward || clip.direction == Direction::Reverse ? 1 : 2;
        addHurtBoxes(clip);
        if (isMove(use) && !doesHarm(clip))
            addStrike(m_sprite, clip, m_body, use == Use::Special);
        if ((use == Use::Dodge || use == Use::Land) && !isRetimed(m_sprite, clip))
            hurry(clip.steps, Ticks(use == Use::Dodge ? 25 : 8));
        if (use == Use::Dodge && std::ranges::none_of(clip.steps, &Step::invulnerable)) {
            clip.steps.front().reflects = true;
            for (Step& step : std::span(clip.steps).first((clip.steps.size() * 2 + 2) / 3))
                step.invulnerable = true;
        }
    }

private:
    Clip* own(Use use) { return const_cast<Clip*>(shownClip(m_sprite, m_cast, use)); }
    static bool playsOnce(Use use) { return use >= Use::Land && use != Use::Win; }

    /// Canvases of one size share a pivot, so the art moves as it was drawn to. A pivot from the source is kept if it
    /// is at the feet: packers put one at the centre by default.
    void standOnFeet()
    {
        const auto sizeOf = [](const Frame& frame) { return std::pair(frame.size.width(), frame.size.height()); };
        const Frame& rest = m_sprite.frameOf(m_rest);
        if (rest.pivot && std::abs(rest.pivot->y - m_body.bottom()) <= m_body.height / 6)
            return;
        std::map<std::pair<int, int>, Vector2> feet{{sizeOf(rest), feetOf(m_body)}};
        for (Clip& clip : m_sprite.clips) {
            for (Step& step : clip.steps) {
                const Frame& frame = m_sprite.frameOf(step);
                if (step.pivot != frame.pivotOrDefault())
                    continue;
                if (!feet.contains(sizeOf(frame)))
                    feet[sizeOf(frame)] = feetOf(bodyIn(frame));
                step.pivot = feet[sizeOf(frame)];
            }
        }
    }

    /// A hitbox on a clip that also runs would hurt whoever it ran past.
    void separateFromOtherUses(Use use)
    {
        const Clip* clip = own(use);
        const auto earlier = std::span(m_cast).first(std::size_t(use));
        if (clip && playsOnce(use) && !doesHarm(*clip) && std::ranges::count(earlier, clip->id) > 0)
            m_cast[std::size_t(use)] = addCopy(m_sprite, *clip, nameFor(use)).id;
    }

    static QString nameFor(Use use) { return QString::fromLatin1(choiceOf(use).key); }

    /// A clip for `use` that goes through the poses of `model` in steps of the given lengths.
    Clip& addStandIn(Use use, const Clip& model, std::initializer_list<int> ticks)
    {
        Clip clip;
        for (const int length : ticks) {
            const Step& pose = model.steps[clip.steps.size() * model.steps.size() / ticks.size()];
            clip.steps.push_back({.id = int(clip.steps.size()),
                                  .frame = pose.frame,
                                  .duration = Ticks(length),
                                  .pivot = pose.pivot,
                                  .hurtBoxes = pose.hurtBoxes});
        }
        Clip& added = addCopy(m_sprite, clip, nameFor(use));
        m_cast[std::size_t(use)] = added.id;
        return added;
    }

    void addMissingMoves()
    {
        const auto lunge = [](double speed) { return Event{.kind = EventKind::Impulse, .velocity = {speed, 0}}; };
        const Use moving = own(Use::Run) ? Use::Run : Use::Idle;
        if (!own(Use::Attack))
            addStandIn(Use::Attack, *own(moving), {5, 5, 10}).steps[1].events.push_back(lunge(420));
        // A lone picture of an attack gets the resting pose on either side, as its start-up and its recovery.
        for (const Use use : {Use::Attack, Use::RunAttack, Use::UpAttack, Use::DownAttack, Use::Special}) {
            if (const Clip* lone = own(use); lone && lone->steps.size() == 1 && !doesHarm(*lone)) {
                const Step rest = firstPose(m_sprite, *own(Use::Idle));
                addStandIn(use, {.steps = {rest, lone->steps[0], rest}}, {5, 6, 10})
                    .steps[1]
                    .events.push_back(lunge(420));
            }
        }
        if (!own(Use::Special)) {
            Clip poses = *own(Use::Attack);
            const std::size_t strike = strikingStep(m_sprite, poses, m_body);
            poses.steps = {poses.steps[strike / 2], poses.steps[strike], poses.steps.front()};
            addStandIn(Use::Special, poses, {12, 8, 18}).steps[1].events.push_back(lunge(1100));
        }
        const Clip* dodge = own(Use::Dodge);
        if (!dodge || dodge->steps.size() < 3)
            addStandIn(Use::Dodge, dodge ? *dodge : *own(moving), {6, 12, 7});
    }

    /// Each attack goes on to the next from its strike. One that gets its hitbox here keeps its target near for that.
    void linkChain()
    {
        Clip* clip = own(Use::Attack);
        const auto branches = [](const Step& step) { return !step.branches.empty(); };
        for (const Id next : chainAfterAttack(m_sprite, m_cast)) {
            if (std::ranges::any_of(clip->steps, branches))
                return;
            const bool wasTuned = doesHarm(*clip);
            fit(*clip, Use::Attack);
            const auto strike = std::ranges::find_if(clip->steps, &Step::attacks);
            for (HitBox& hit : wasTuned ? std::span<HitBox>() : strike->hitBoxes)
                hit = {.box = hit.box, .damage = 5, .knockback = 140, .hitStunTicks = 22};
            for (Step& step : std::span(strike, clip->steps.end()))
                step.branches.push_back({.clip = next});
            clip = m_sprite.findClip(next);
        }
        fit(*clip, Use::Attack);
    }

    /// A pose keeps the box of the one before it while that is nearly right, so that the box does not flicker.
    void addHurtBoxes(Clip& clip) const
    {
        if (std::ranges::any_of(clip.steps, [](const Step& step) { return !step.hurtBoxes.empty(); }))
            return;
        Box held = m_body.translated(Vector2() - feetOf(m_body));
        for (Step& step : clip.steps) {
            const Box last = held.translated(step.pivot);
            const Box pose = m_finder.bodyIn(m_sprite.frameOf(step)).value_or(last);
            const double change = std::max({std::abs(pose.x - last.x), std::abs(pose.right() - last.right()),
                                            std::abs(pose.y - last.y), std::abs(pose.bottom() - last.bottom())});
            if (change > std::max(m_body.width, m_body.height) / 8)
                held = pose.translated(Vector2() - step.pivot);
            step.hurtBoxes = {held.translated(step.pivot)};
        }
    }

    Sprite& m_sprite;
    CastClips& m_cast;
    Step m_rest;
    Box m_body;
    BodyFinder m_finder;
};

} // namespace

Casting guessCasting(const Sprite& sprite)
{
    Casting casting{sprite.name, guessUses(sprite), sprite.scale, sprite.drawnFacingLeft};
    const Clip* idle = shownClip(sprite, casting.clips, Use::Idle);
    if (idle && (sprite.scale == Sprite().scale || sprite.scale == sprite.atlas->scale)) {
        casting.scale = fighterScaleFor(bodyIn(sprite.frameOf(firstPose(sprite, *idle))));
        casting.drawnFacingLeft |= seemsToFaceLeft(sprite, casting.clips);
    }
    return casting;
}

bool looksLikeFighter(const Sprite& sprite)
{
    std::set<Use> named;
    for (const auto& [clip, use] : namedUses(sprite))
        named.insert(use);
    const bool getsAbout = named.contains(Use::Idle) || named.contains(Use::Run);
    if (getsAbout && named.size() > 2)
        return true;
    const Clip* idle = shownClip(sprite, guessUses(sprite), Use::Idle);
    if (!idle || namesScenery(sprite.name) || namesProp(sprite.name))
        return false;
    if (getsAbout)
        return true;
    const Frame& rest = sprite.frameOf(firstPose(sprite, *idle));
    if (rest.pixels.size() == rest.size &&
        qAlpha(rest.pixels.pixel(0, 0) & rest.pixels.pixel(rest.pixels.rect().bottomRight())) == 255)
        return false;
    // An effect swells and a coin turns edge on, where a character keeps its size.
    const auto [least, most] = std::ranges::minmax(idle->steps | std::views::transform([&](const Step& step) {
                                                       return areaOf(sprite.frameOf(step).pixels.size());
                                                   }));
    return sprite.clips.size() > 2 || idle->steps.size() > 16 || 5 * least > 2 * most;
}

void scaleBodies(Content& content, Id sprite, double factor)
{
    const Content before = content;
    for (const Fighter& fighter : before.fighters.all()) {
        if (fighter.sprite != sprite || factor == 1)
            continue;
        content.fighters.edit(fighter.id, [&](Fighter& scaled) {
            for (double* side : {&scaled.bodyWidth, &scaled.bodyHeight})
                *side = std::clamp(*side * factor, 4.0, 400.0);
        });
    }
}

Id addFighter(Content& content, Sprite sprite, const Casting& casting)
{
    Fighter fighter{.id = content.fighters.freeId(casting.name), .name = casting.name, .sprite = sprite.id};
    sprite.scale = casting.scale;
    sprite.drawnFacingLeft = casting.drawnFacingLeft;
    CastClips cast = casting.clips;
    if (!shownClip(sprite, cast, Use::Idle))
        cast[std::size_t(Use::Idle)] = guessUses(sprite)[std::size_t(Use::Idle)];
    if (shownClip(sprite, cast, Use::Idle))
        Outfitter(sprite, cast).run(fighter);
    applyCast(fighter, cast);
    if (sprite.secondPalette.swaps.empty())
        sprite.secondPalette = guessSecondPalette(sprite);
    content.sprites.put(std::move(sprite));
    content.fighters.put(fighter);
    return fighter.id;
}

Move addMove(Content& content, Id fighter, Id clip)
{
    Fighter owner = *content.fighters.find(fighter);
    Sprite sprite = *content.sprites.find(owner.sprite);
    Clip* played = sprite.findClip(clip);
    const std::optional<Use> named = useNamedBy(played->name);
    const Use use = named && isMove(*named) ? *named : Use::Attack;
    if (isPlayed(content, {sprite.id, clip})) {
        const auto isTaken = [&](const QString& name) {
            return std::ranges::count(sprite.clips, name, &Clip::name) > 0;
        };
        played = &addCopy(sprite, *played, freeName(tr("%1 copy").arg(played->name), isTaken));
        for (Step& step : played->steps)
            step.branches.clear();
    }
    CastClips cast = castOf(owner);
    if (!shownClip(sprite, cast, Use::Idle))
        cast[std::size_t(Use::Idle)] = played->id;
    if (!played->steps.empty())
        Outfitter(sprite, cast).fit(*played, use);
    Move move = moveOfUse(use);
    move.clip = played->id;
    move.energy = 0;
    owner.moves.push_back(onFreeInput(move, owner));
    content.sprites.put(std::move(sprite));
    content.fighters.put(owner);
    return owner.moves.back();
}

Id addShot(Content& content, ClipRef clip)
{
    if (!content.findClip(clip))
        return {};
    const bool isCopied = isPlayed(content, clip);
    Sprite sprite = *content.sprites.find(clip.sprite);
    Clip& original = *sprite.findClip(clip.clip);
    const QString name = original.name == sprite.name ? sprite.name : sprite.name + u' ' + original.name;
    Clip& flight = isCopied ? addCopy(sprite, original, original.name + QStringLiteral(" shot")) : original;
    if (isCopied || !doesHarm(flight)) {
        for (Step& step : flight.steps) {
            // A fighter's lunges, boxes and flags mean nothing to a shot.
            if (isCopied)
                step = {.id = step.id, .frame = step.frame, .duration = step.duration};
            const Frame& frame = sprite.frameOf(step);
            step.pivot = {std::floor(frame.size.width() / 2.0), std::floor(frame.size.height() / 2.0)};
            step.hitBoxes = {{.box = Box::of(frame.trimRect())}};
        }
    }
    const Shot shot{.id = content.shots.freeId(name), .name = name, .clip = {clip.sprite, flight.id}};
    content.sprites.put(std::move(sprite));
    content.shots.put(shot);
    return shot.id;
}

} // namespace sprout
