#include "gamecore/sim/ClipPlay.h"

#include "gamecore/sim/ShotStep.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

constexpr Duration instant{1};

void fire(Tick& tick, Actor& actor, const Event& event)
{
    const Actor* target = event.atTarget ? tick.world.opponentOf(actor) : nullptr;
    const Vector2 place = (target ? target : &actor)->position + turned(event.offset, actor.facing);
    switch (event.kind) {
    case EventKind::Sound: tick.sound(event.sound, actor); break;
    case EventKind::Shake: tick.cues.shakes.push_back({event.shake, actor.facing}); break;
    case EventKind::Effect: tick.cues.effects.push_back({event.effect, place, actor.facing}); break;
    case EventKind::Callout: tick.cues.callouts.push_back({event.text, actor.serial}); break;
    case EventKind::Spawn: fireShot(tick, actor, event, place); break;
    case EventKind::Impulse:
        if (event.velocity.x != 0)
            actor.velocity.x = event.velocity.x * sign(actor.facing);
        if (event.velocity.y != 0) {
            actor.velocity.y = event.velocity.y;
            actor.cuttableJump = 0;
        }
        break;
    }
}

} // namespace

void enterState(Actor& actor, State state, ClipRef clip)
{
    actor.state = state;
    actor.stateAge = 0;
    actor.clip = clip;
    actor.clipTime = {};
    actor.glides = false;
    if (actor.kind == ActorKind::Fighter) // A shot and its explosion are one hit between them.
        actor.hits = {};
}

bool playsOnce(const Actor& actor)
{
    return isMove(actor.state) || actor.state == State::Dodge || actor.state == State::Land ||
           (actor.state == State::Die && !actor.isPlayer());
}

const Step& playClip(Tick& tick, Actor& actor)
{
    static const Step plain;
    ++actor.stateAge;
    const Sprite* sprite = tick.content.sprites.find(actor.clip.sprite);
    const Clip* clip = sprite ? sprite->findClip(actor.clip.clip) : nullptr;
    if (!clip || clip->steps.empty())
        return plain;

    const Sampler sampler(*clip);
    const auto stepOf = [&](const Visit& visit) -> const Step& { return clip->steps[std::size_t(visit.step)]; };
    const bool isFighter = actor.kind == ActorKind::Fighter;
    const bool once = playsOnce(actor);

    // This tick plays from <= time < to. The last one reaches just past the end, for steps of no length there.
    const Duration from = actor.clipTime;
    Duration to = once && from + oneTick >= sampler.length() ? sampler.length() + instant : from + oneTick;
    const auto play = [&](const Visit& visit) {
        const Step& step = stepOf(visit);
        for (const HitBox& hit : step.hitBoxes)
            tick.strikes.push_back({std::size_t(&actor - tick.world.actors.data()),
                                    &hit,
                                    sprite->fromPivot(step, hit.box, actor.facing),
                                    {actor.clip, step.id}});
        if (step.waitsForGround && step.duration > instant && isFighter && !actor.isGrounded())
            to = std::min(to, visit.start + step.duration - instant);
    };

    Visit current = *sampler.at(from - instant);
    if (current.start < from && from < current.start + stepOf(current).duration)
        play(current);
    for (const Visit& visit : sampler.beginningIn(from, to)) {
        if (visit.start >= to || (once && clip->repeat == 0 && visit.cycle > 0))
            break;
        if (visit.cycle != current.cycle && isFighter)
            actor.hits = {};
        current = visit;
        for (const Event& event : stepOf(visit).events)
            fire(tick, actor, event);
        play(visit);
    }
    actor.clipTime = once ? std::min(to, sampler.length()) : to;
    return stepOf(current);
}

bool hasClipEnded(const Actor& actor, const Content& content)
{
    const Clip* clip = content.findClip(actor.clip);
    return !clip || (actor.stateAge > 0 && actor.clipTime >= Sampler(*clip).length());
}

} // namespace sprout
