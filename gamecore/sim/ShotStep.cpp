#include "gamecore/sim/ShotStep.h"

#include "gamecore/base/Trig.h"
#include "gamecore/sim/ClipPlay.h"
#include "gamecore/sim/Motion.h"

namespace sprout {
namespace {

/// A sliding shot drops this far to find the ground, and breaks where there is none.
constexpr double slideReach = 40;

/// Moves the shot, and says whether the level let it go on.
bool flyShot(Tick& tick, Actor& actor, const Shot& shot, double gravityScale)
{
    actor.velocity.y += shot.gravity * gravityScale * secondsPerTick;
    const Vector2 by = actor.velocity * secondsPerTick;
    const auto contact = [&](Vector2 from, Vector2 way) { return firstContact(from, way, tick.level, tick.time()); };
    switch (shot.onGround) {
    case OnGround::Passes: actor.position += by; return true;
    case OnGround::Breaks: {
        const std::optional<Vector2> stop = contact(actor.position, by);
        actor.position = stop.value_or(actor.position + by);
        return !stop;
    }
    case OnGround::Slides: {
        const Vector2 raised = actor.position - Vector2{0, slideReach / 2};
        const Vector2 ahead{by.x, 0};
        const std::optional<Vector2> ground = contact(raised + ahead, {0, slideReach * 1.5});
        if (!ground || contact(raised, ahead))
            return false;
        actor.position = *ground;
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
    const Facing facing = heading.x < -0.01 ? opposite(owner.facing) : owner.facing;
    tick.spawned.push_back({.kind = ActorKind::Shot,
                            .type = shot->id,
                            .player = owner.player,
                            .team = owner.team,
                            .secondPalette = owner.secondPalette,
                            .position = place,
                            .velocity = turned(heading * shot->speed, owner.facing),
                            .facing = facing,
                            .clip = shot->clip,
                            .moveStart = owner.moveStart,
                            .earnsEnergy = owner.earnsEnergy});
}

void stepShot(Tick& tick, Actor& actor)
{
    const Shot* shot = tick.content.shots.find(actor.type);
    const Box limits = tick.level.blastLines();
    const bool isOut =
        actor.position.x < limits.x || actor.position.x > limits.right() || actor.position.y > limits.bottom();
    if (!shot || isOut || (!actor.isAlive() && hasClipEnded(actor, tick.content))) {
        actor.gone = true;
        return;
    }
    if (actor.hitStopTicks > 0) {
        --actor.hitStopTicks;
        return;
    }
    if (actor.isAlive())
        actor.clip = shot->clip;
    const std::size_t earlierStrikes = tick.strikes.size();
    const Step& step = playClip(tick, actor);
    if (!actor.isAlive() || (flyShot(tick, actor, *shot, step.gravityScale) && Ticks(actor.stateAge) < shot->lifetime))
        return;
    // One that ends its flight inside a wall must not hit what stands behind it.
    if (actor.stateAge == 1)
        tick.strikes.resize(earlierStrikes);
    breakShot(actor, *shot);
}

void breakShot(Actor& actor, const Shot& shot)
{
    enterState(actor, State::Die, shot.deathClip);
    actor.velocity = {};
}

} // namespace sprout
