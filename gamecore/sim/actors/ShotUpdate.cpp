#include "gamecore/sim/actors/ShotUpdate.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/Motion.h"

namespace sprout {
namespace {

/// A sliding shot drops this far to find the ground, and breaks where there is none.
constexpr double slideReach = 40;

/// Moves the shot, and says whether the level let it go on.
bool flyShot(Tick& tick, Actor& actor, const Shot& shot, double gravityScale)
{
    actor.body.velocity.y += shot.gravity * gravityScale * secondsPerTick;
    const Vector2 by = actor.body.velocity * secondsPerTick;
    const auto contact = [&](Vector2 from, Vector2 way) { return firstContact(from, way, tick.level, tick.time()); };
    switch (shot.onGround) {
    case OnGround::Passes: actor.body.position += by; return true;
    case OnGround::Breaks: {
        const std::optional<Vector2> stop = contact(actor.body.position, by);
        actor.body.position = stop.value_or(actor.body.position + by);
        return !stop;
    }
    case OnGround::Slides: {
        const Vector2 raised = actor.body.position - Vector2{0, slideReach / 2};
        const Vector2 ahead{by.x, 0};
        const std::optional<Vector2> ground = contact(raised + ahead, {0, slideReach * 1.5});
        if (!ground || contact(raised, ahead))
            return false;
        actor.body.position = *ground;
        return true;
    }
    }
    return true;
}

} // namespace

void fireShot(Tick& tick, const Actor& owner, const Event& event, Vector2 place)
{
    const Shot* shot = tick.content.shots.find(event.shot);
    if (!shot || tick.spawned.size() >= maxActors)
        return;
    const Vector2 heading = directionOf(shot->angle + event.angle);
    const Facing facing = heading.x < -0.01 ? opposite(owner.body.facing) : owner.body.facing;
    Actor& fired = tick.spawned.emplace_back(Actor{
        .identity = owner.identity,
        .body = {.position = place, .velocity = turned(heading * shot->speed, owner.body.facing), .facing = facing},
        .action = {.clip = shot->clip, .move = owner.action.move}});
    fired.identity.kind = ActorKind::Shot;
    fired.identity.type = shot->id;
}

void updateShot(Tick& tick, Actor& actor)
{
    const Shot* shot = tick.content.shots.find(actor.identity.type);
    if (!shot || tick.level.isOut(actor.body.position) || (!actor.isAlive() && hasClipEnded(actor, tick.content))) {
        actor.gone = true;
        return;
    }
    if (actor.status.hitStopTicks > 0) {
        --actor.status.hitStopTicks;
        return;
    }
    if (actor.isAlive())
        actor.action.clip = shot->clip;
    const std::size_t earlierStrikes = tick.strikes.size();
    const Step& step = playClip(tick, actor);
    if (!actor.isAlive() ||
        (flyShot(tick, actor, *shot, step.gravityScale) && Ticks(actor.action.stateAge) < shot->lifetime))
        return;
    // One that ends its flight inside a wall must not hit what stands behind it.
    if (actor.action.stateAge == 1)
        tick.strikes.resize(earlierStrikes);
    breakShot(actor, *shot);
}

void breakShot(Actor& actor, const Shot& shot)
{
    enterState(actor, State::Die, shot.deathClip);
    actor.body.velocity = {};
}

} // namespace sprout
