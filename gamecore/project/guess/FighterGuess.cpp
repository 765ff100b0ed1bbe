#include "gamecore/project/guess/FighterGuess.h"

#include "gamecore/content/Field.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/project/guess/FacingGuess.h"
#include "gamecore/project/guess/Figure.h"
#include "gamecore/project/guess/PaletteGuess.h"
#include "gamecore/project/guess/Strike.h"

#include <map>
#include <set>
#include <span>

namespace sprout {
namespace {

const Clip* shownClip(const Sprite& sprite, const StateClips& clips, State state)
{
    const Clip* clip = sprite.findClip(clips[std::size_t(state)]);
    return clip && !clip->steps.empty() ? clip : nullptr;
}

/// The clip's first step that is not blank, if it has one.
const Step& firstPose(const Sprite& sprite, const Clip& clip)
{
    const auto found =
        std::ranges::find_if(clip.steps, [&](const Step& step) { return !sprite.frameOf(step).pixels.isNull(); });
    return found == clip.steps.end() ? clip.steps.front() : *found;
}

bool doesHarm(const Clip& clip)
{
    return std::ranges::any_of(clip.steps, [](const Step& step) {
        return !step.hitBoxes.empty() || std::ranges::count(step.events, EventKind::Spawn, &Event::kind) > 0;
    });
}

Clip& addCopy(Sprite& sprite, Clip clip, const QString& name)
{
    clip.id = sprite.freeClipId(name);
    clip.name = name;
    clip.tag = -1;
    return sprite.clips.emplace_back(std::move(clip));
}

/// Fits a sprite's clips to a fighter's states.
class Outfitter {
public:
    Outfitter(Sprite& sprite, Fighter& fighter)
        : m_sprite(sprite), m_fighter(fighter), m_rest(firstPose(sprite, *own(State::Idle))),
          m_body(bodyIn(sprite.frameOf(m_rest))), m_finder(sprite.frameOf(m_rest))
    {}

    void run()
    {
        m_fighter.bodyWidth = std::clamp(std::round(m_body.width * m_sprite.scale), 16.0, 400.0);
        m_fighter.bodyHeight = std::clamp(std::round(m_body.height * m_sprite.scale), 16.0, 400.0);
        standOnFeet();
        for (std::size_t index = 0; index < stateCount; ++index)
            separateFromOtherStates(State(index));
        addMissingMoves();
        for (std::size_t index = 0; index < stateCount; ++index) {
            if (Clip* clip = own(State(index)))
                fit(*clip, State(index));
        }
        // Attacks that no state plays are ready for the one that is given them later.
        for (const auto& [clip, state] : namedStates(m_sprite)) {
            if (isMove(state) && std::ranges::count(m_fighter.clips, clip) == 0)
                fit(*m_sprite.findClip(clip), state);
        }
    }

private:
    Clip* own(State state) { return const_cast<Clip*>(shownClip(m_sprite, m_fighter.clips, state)); }
    static bool playsOnce(State state) { return state >= State::Land && state != State::Win; }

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
    void separateFromOtherStates(State state)
    {
        const Clip* clip = own(state);
        const auto earlier = std::span(m_fighter.clips).first(std::size_t(state));
        if (clip && playsOnce(state) && !doesHarm(*clip) && std::ranges::count(earlier, clip->id) > 0)
            m_fighter.clipOf(state) = addCopy(m_sprite, *clip, nameFor(state)).id;
    }

    static QString nameFor(State state) { return QString::fromLatin1(stateFields()[std::size_t(state)].key); }

    /// A clip for `state` that goes through the poses of `model` in steps of the given lengths.
    Clip& addStandIn(State state, const Clip& model, std::initializer_list<int> ticks)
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
        Clip& added = addCopy(m_sprite, clip, nameFor(state));
        m_fighter.clipOf(state) = added.id;
        return added;
    }

    void addMissingMoves()
    {
        const auto lunge = [](double speed) { return Event{.kind = EventKind::Impulse, .velocity = {speed, 0}}; };
        const State moving = own(State::Run) ? State::Run : State::Idle;
        if (!own(State::Attack))
            addStandIn(State::Attack, *own(moving), {5, 5, 10}).steps[1].events.push_back(lunge(420));
        if (!own(State::Special))
            addStandIn(State::Special, *own(State::Attack), {12, 8, 18}).steps[1].events.push_back(lunge(1100));
        const Clip* dodge = own(State::Dodge);
        if (!dodge || dodge->steps.size() < 3)
            addStandIn(State::Dodge, dodge ? *dodge : *own(moving), {6, 12, 7});
    }

    void fit(Clip& clip, State state)
    {
        if (clip.repeat == 0 && playsOnce(state))
            clip.repeat = clip.direction == Direction::Forward || clip.direction == Direction::Reverse ? 1 : 2;
        addHurtBoxes(clip);
        if (isMove(state) && !doesHarm(clip))
            addStrike(m_sprite, clip, m_body, state == State::Special);
        if ((state == State::Dodge || state == State::Land) && !isRetimed(m_sprite, clip))
            hurry(clip.steps, Ticks(state == State::Dodge ? 25 : 8));
        if (state == State::Dodge && std::ranges::none_of(clip.steps, &Step::invulnerable)) {
            clip.steps.front().reflects = true;
            for (Step& step : std::span(clip.steps).first((clip.steps.size() * 2 + 2) / 3))
                step.invulnerable = true;
        }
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
    Fighter& m_fighter;
    Step m_rest;
    Box m_body;
    BodyFinder m_finder;
};

} // namespace

Casting guessCasting(const Sprite& sprite)
{
    Casting casting{sprite.name, guessStates(sprite), sprite.scale, sprite.drawnFacingLeft};
    const Clip* idle = shownClip(sprite, casting.clips, State::Idle);
    if (idle && (sprite.scale == Sprite().scale || sprite.scale == sprite.atlas->scale)) {
        casting.scale = fighterScaleFor(bodyIn(sprite.frameOf(firstPose(sprite, *idle))));
        casting.drawnFacingLeft |= seemsToFaceLeft(sprite, casting.clips);
    }
    return casting;
}

bool looksLikeFighter(const Sprite& sprite)
{
    std::set<State> named;
    for (const auto& [clip, state] : namedStates(sprite))
        named.insert(state);
    const bool getsAbout = named.contains(State::Idle) || named.contains(State::Run);
    if (getsAbout && named.size() > 2)
        return true;
    const Clip* idle = shownClip(sprite, guessStates(sprite), State::Idle);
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
    Fighter fighter{
        .id = content.fighters.freeId(casting.name), .name = casting.name, .sprite = sprite.id, .clips = casting.clips};
    sprite.scale = casting.scale;
    sprite.drawnFacingLeft = casting.drawnFacingLeft;
    if (!shownClip(sprite, fighter.clips, State::Idle))
        fighter.clipOf(State::Idle) = guessStates(sprite)[std::size_t(State::Idle)];
    if (shownClip(sprite, fighter.clips, State::Idle))
        Outfitter(sprite, fighter).run();
    if (sprite.secondPalette.swaps.empty())
        sprite.secondPalette = guessSecondPalette(sprite);
    content.sprites.put(std::move(sprite));
    content.fighters.put(fighter);
    return fighter.id;
}

Id addShot(Content& content, ClipRef clip)
{
    if (!content.findClip(clip))
        return {};
    const bool isPlayed = std::ranges::any_of(content.fighters.all(), [&](const Fighter& fighter) {
        return fighter.sprite == clip.sprite && std::ranges::count(fighter.clips, clip.clip) > 0;
    });
    Sprite sprite = *content.sprites.find(clip.sprite);
    Clip& original = *sprite.findClip(clip.clip);
    const QString name = original.name == sprite.name ? sprite.name : sprite.name + u' ' + original.name;
    Clip& flight = isPlayed ? addCopy(sprite, original, original.name + QStringLiteral(" shot")) : original;
    if (isPlayed || !doesHarm(flight)) {
        for (Step& step : flight.steps) {
            // A fighter's lunges, boxes and flags mean nothing to a shot.
            if (isPlayed)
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
