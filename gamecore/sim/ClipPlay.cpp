#include "gamecore/sim/ClipPlay.h"

#include "gamecore/sim/ShotStep.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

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
    const auto strikeWith = [&](const Step& step) {
        for (const HitBox& hit : step.hitBoxes)
            tick.strikes.push_back({std::size_t(&actor - tick.world.actors.data()),
                                    &hit,
                                    sprite->fromPivot(step, hit.box, actor.facing),
                                    {actor.clip, step.id}});
    };
    const auto mustWait = [&](const Visit& visit) {
        return stepOf(visit).waitsForGround && !actor.isGrounded() && actor.kind == ActorKind::Fighter;
    };

    const Duration from = actor.clipTime;
    Duration to = from + oneTick;
    Visit current = *sampler.at(from - Duration(1));
    const auto endOf = [&](const Visit& visit) { return std::max(visit.start + stepOf(visit).duration, from); };
    if (from > Duration() && (endOf(current) > from || mustWait(current))) {
        strikeWith(stepOf(current));
        if (mustWait(current))
            to = std::min(to, endOf(current));
    }
    // A move is over after one pass, so nothing of a second may begin. Steps of no length at its very end still count.
    const bool endsNow = isMove(actor.state) && from < sampler.length() && to >= sampler.length();
    for (const Visit& visit :
         sampler.beginningIn(from, endsNow && !mustWait(current) ? sampler.length() + Duration(1) : to)) {
        if (endsNow && visit.start == sampler.length() && stepOf(visit).duration > Duration())
            break;
        if (visit.cycle != current.cycle && actor.kind == ActorKind::Fighter)
            actor.hits = {};
        current = visit;
        for (const Event& event : stepOf(visit).events)
            fire(tick, actor, event);
        strikeWith(stepOf(visit));
        if (mustWait(visit)) {
            to = std::min(to, std::max(endOf(visit), visit.start + Duration(1)));
            break;
        }
    }
    actor.clipTime = endsNow ? std::min(to, sampler.length()) : to;
    return stepOf(current);
}

bool hasClipEnded(const Actor& actor, const Content& content)
{
    const Clip* clip = content.findClip(actor.clip);
    if (!clip || clip->steps.empty())
        return true;
    const bool waits = clip->steps.back().waitsForGround && !actor.isGrounded() && isMove(actor.state);
    return actor.stateAge > 0 && actor.clipTime >= Sampler(*clip).length() && !waits;
}

} // namespace sprout
