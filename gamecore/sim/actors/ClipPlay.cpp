#include "gamecore/sim/actors/ClipPlay.h"

#include "gamecore/sim/actors/ShotUpdate.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

constexpr Duration instant{1};

void fire(Tick& tick, Actor& actor, const Event& event)
{
    const Actor* target = event.atTarget ? tick.world.opponentOf(actor) : nullptr;
    const Vector2 place = (target ? target : &actor)->body.position + turned(event.offset, actor.body.facing);
    switch (event.kind) {
    case EventKind::Sound: tick.cues.sounds.push_back({event.sound, actor.body.position}); break;
    case EventKind::Shake: tick.cues.shakes.push_back({event.shake, actor.body.facing}); break;
    case EventKind::Effect: tick.cues.effects.push_back({event.effect, place, actor.body.facing}); break;
    case EventKind::Callout: tick.cues.callouts.push_back({event.text, actor.identity.serial}); break;
    case EventKind::Spawn: fireShot(tick, actor, event, place); break;
    case EventKind::Impulse:
        if (event.velocity.x != 0)
            actor.body.velocity.x = event.velocity.x * sign(actor.body.facing);
        if (event.velocity.y != 0) {
            actor.body.velocity.y = event.velocity.y;
            actor.control.cuttableJump = 0;
        }
        break;
    }
}

} // namespace

void enterState(Actor& actor, State state, ClipRef clip)
{
    actor.action.state = state;
    actor.action.stateAge = 0;
    actor.action.clip = clip;
    actor.action.clipTime = {};
    actor.control.glides = false;
    if (actor.isFighter()) // A shot and its explosion are one hit between them.
        actor.action.hits = {};
}

bool playsOnce(const Actor& actor)
{
    return isMove(actor.action.state) || actor.action.state == State::Dodge || actor.action.state == State::Land ||
           (actor.action.state == State::Die && !actor.isPlayer());
}

const Step& playClip(Tick& tick, Actor& actor)
{
    static const Step plain;
    ++actor.action.stateAge;
    const Sprite* sprite = tick.content.sprites.find(actor.action.clip.sprite);
    const Clip* clip = sprite ? sprite->findClip(actor.action.clip.clip) : nullptr;
    if (!clip || clip->steps.empty())
        return plain;

    const Sampler sampler(*clip);
    const auto stepOf = [&](const Showing& showing) -> const Step& { return clip->steps[std::size_t(showing.step)]; };
    const bool once = playsOnce(actor);

    // This tick plays from <= time < to. The last one reaches just past the end, for steps of no length there.
    const Duration from = actor.action.clipTime;
    Duration to = once && from + oneTick >= sampler.length() ? sampler.length() + instant : from + oneTick;
    const auto play = [&](const Showing& showing) {
        const Step& step = stepOf(showing);
        for (const HitBox& hit : step.hitBoxes)
            tick.strikes.push_back({std::size_t(&actor - tick.world.actors.data()),
                                    &hit,
                                    sprite->fromPivot(step, hit.box, actor.body.facing),
                                    {actor.action.clip, step.id, int(&hit - step.hitBoxes.data())}});
        if (step.waitsForGround && step.duration > instant && actor.isFighter() && !actor.isGrounded())
            to = std::min(to, showing.start + step.duration - instant);
    };

    Showing current = *sampler.at(from - instant);
    if (current.start < from && from < current.start + stepOf(current).duration)
        play(current);
    for (const Showing& showing : sampler.beginningIn(from, to)) {
        if (showing.start >= to || (once && clip->repeat == 0 && showing.cycle > 0))
            break;
        if (showing.cycle != current.cycle && actor.isFighter())
            actor.action.hits = {};
        current = showing;
        for (const Event& event : stepOf(showing).events)
            fire(tick, actor, event);
        play(showing);
    }
    actor.action.clipTime = once ? std::min(to, sampler.length()) : to;
    return stepOf(current);
}

bool hasClipEnded(const Actor& actor, const Content& content)
{
    const Clip* clip = content.findClip(actor.action.clip);
    return !clip || (actor.action.stateAge > 0 && actor.action.clipTime >= Sampler(*clip).length());
}

} // namespace sprout
