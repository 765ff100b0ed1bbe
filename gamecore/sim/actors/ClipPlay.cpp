#include "gamecore/sim/actors/ClipPlay.h"

#include "gamecore/sim/actors/ShotUpdate.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

constexpr Duration instant{1};

void fire(Tick& tick, Actor& actor, const Event& event, Vector2 offset)
{
    const Actor* target = event.from == Anchor::Opponent ? tick.world.opponentOf(actor) : nullptr;
    const Vector2 place = (target ? target : &actor)->body.position + turned(offset, actor.body.facing);
    const int followed = event.follows && event.from == Anchor::Point ? actor.identity.serial : 0;
    switch (event.kind) {
    case EventKind::Sound: tick.cues.sounds.push_back({event.sound, actor.body.position}); break;
    case EventKind::Shake: tick.cues.shakes.push_back({event.shake, actor.body.facing}); break;
    case EventKind::Effect:
        tick.cues.effects.push_back({event.effect, place, actor.body.facing, 0, followed, event.point});
        break;
    case EventKind::Callout: tick.cues.callouts.push_back({event.text, actor.identity.serial}); break;
    case EventKind::Spawn: fireShot(tick, actor, event, place); break;
    case EventKind::Custom: break;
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

/// Adds one tick of a hold.
void charge(Action& action, const Step& step)
{
    ++action.heldTicks;
    action.move.damageScale = std::max(action.move.damageScale + (step.holdDamage - 1) / step.holdTicks, 0.0);
    action.move.knockbackScale = std::max(action.move.knockbackScale + (step.holdKnockback - 1) / step.holdTicks, 0.0);
}

} // namespace

void enterState(Actor& actor, State state, ClipRef clip)
{
    Action& action = actor.action;
    // A shot and its explosion are one hit between them.
    action = {.state = state, .clip = clip, .move = action.move, .hits = actor.isShot() ? action.hits : HitMemory()};
    if (actor.isFighter() && !actor.isInMove())
        action.move.damageScale = action.move.knockbackScale = 1;
    actor.control.glides = false;
}

bool playsOnce(const Actor& actor)
{
    return actor.canBranch() || actor.action.state == State::Land ||
           (actor.action.state == State::Die && !actor.isPlayer());
}

bool canHold(const Actor& actor, const Content& content)
{
    const Action& action = actor.action;
    const Pose pose = actor.canBranch() && action.stateAge > 0 ? poseOf(actor, content) : Pose();
    return pose && action.heldTicks < pose.step->holdTicks &&
           Sampler(*pose.clip).at(action.clipTime - instant)->start + pose.step->duration < action.clipTime + oneTick;
}

const Step& playClip(Tick& tick, Actor& actor, bool isButtonDown)
{
    static const Step plain;
    const bool isHolding = isButtonDown && canHold(actor, tick.content);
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
        if (isButtonDown && actor.action.heldTicks < step.holdTicks && step.duration > Duration())
            to = std::min(to, showing.start + step.duration);
    };

    Showing current = *sampler.at(from - instant);
    if (isHolding) {
        play(current);
        charge(actor.action, stepOf(current));
        return stepOf(current);
    }
    if (current.start < from && from < current.start + stepOf(current).duration)
        play(current);
    for (const Showing& showing : sampler.beginningIn(from, to)) {
        if (showing.start >= to || (once && clip->repeat == 0 && showing.cycle > 0))
            break;
        if (showing.cycle != current.cycle && actor.isFighter())
            actor.action.hits = {};
        current = showing;
        actor.action.heldTicks = 0;
        for (const Event& event : stepOf(showing).events)
            fire(tick, actor, event, sprite->offsetOf(*clip, stepOf(showing), event));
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
