#include "gamecore/sim/cpu/Sight.h"

#include "gamecore/sim/Pose.h"

namespace sprout {
namespace {

/// A blow that passes this near counts as a threat.
constexpr double threatMargin = 8;

Actor recalled(Actor actor, const Glance& glance)
{
    actor.position = glance.position;
    actor.velocity = glance.velocity;
    actor.clip.clip = glance.clip;
    actor.clipTime = glance.clipTime;
    actor.platform = glance.platform;
    actor.state = glance.state;
    actor.facing = glance.facing;
    actor.stateAge = 1;
    actor.hitStopTicks = 0;
    actor.glides = glance.state == State::Dodge;
    return actor;
}

/// The buttons that would keep it going as it goes.
Input guessedInput(const Actor& actor)
{
    Input input{.held = {Button::Jump}};
    input.held.set(actor.velocity.x < 0 ? Button::Left : Button::Right,
                   actor.state != State::Hurt && std::abs(actor.velocity.x) > 200);
    return input;
}

} // namespace

Glance glanceAt(const Actor& actor, int tick)
{
    return {actor.serial,   tick,           actor.position, actor.velocity, actor.clip.clip,
            actor.clipTime, actor.platform, actor.state,    actor.facing};
}

Expectation::Expectation(const Situation& situation, const Actor& self, Buttons held, const Actor& opponent,
                         const Glance& glance)
{
    const int now = situation.world.tick;
    const int delay = now - glance.tick;
    // It knows where its own hit sends the opponent without having to look.
    const bool isReeling = opponent.state == State::Hurt;
    Actor seen = isReeling ? opponent : recalled(opponent, glance);
    seen.bufferTicks = {};
    const Input input = guessedInput(seen);

    Rehearsal theirs(situation, isReeling ? now : glance.tick, seen, self);
    for (int tick = 0; tick < delay && !isReeling; ++tick)
        theirs.step(input);
    m_opponent = theirs.fighter();
    for (const Actor& shot : situation.world.actors) {
        if (shot.kind == ActorKind::Shot && shot.team != self.team && shot.stateAge >= delay)
            theirs.addShot(shot);
    }

    const Fighter& theirKind = *situation.content.fighters.find(opponent.type);
    const Fighter& ownKind = *situation.content.fighters.find(self.type);
    Rehearsal own(situation, now, self, m_opponent);
    int ownTicks = 0;
    for (int tick = 0; tick < horizonTicks; ++tick) {
        const std::vector<Blow>& blows = theirs.step(input);
        const Actor& other = theirs.fighter();
        const Pose pose = other.isFree() ? Pose() : poseOf(other, situation.content);
        m_bodies[indexOf(tick)] = sprout::bodyAt(other.position, theirKind);
        m_open[indexOf(tick)] = other.safeTicks == 0 && !(pose && pose.step->invulnerable);
        if (blows.empty() || m_threat || tick < self.safeTicks)
            continue;
        for (; ownTicks <= tick; ++ownTicks)
            own.step({held});
        const Box body = sprout::bodyAt(own.fighter().position, ownKind).grown(threatMargin);
        const auto blow = std::ranges::find_if(blows, [&](const Blow& each) { return each.box.overlaps(body); });
        if (blow != blows.end())
            m_threat = Threat{tick, blow->isShot};
    }
}

} // namespace sprout
