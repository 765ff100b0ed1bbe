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
    input.held.addIf(actor.velocity.x < 0 ? Button::Left : Button::Right,
                     actor.state != State::Hurt && std::abs(actor.velocity.x) > 200);
    return input;
}

} // namespace

Glance glanceAt(const Actor& actor, int tick)
{
    return {actor.serial,   tick,           actor.position, actor.velocity, actor.clip.clip,
            actor.clipTime, actor.platform, actor.state,    actor.facing};
}

Expectation::Expectation(const Situation& situation, const Actor& self, const Actor& opponent, const Glance& glance)
    : m_situation(situation), m_self(self)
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
    for (int tick = 0; tick < horizonTicks; ++tick) {
        for (const Blow& blow : theirs.step(input))
            m_blows.emplace_back(tick, blow);
        const Actor& other = theirs.fighter();
        const Pose pose = other.isFree() ? Pose() : poseOf(other, situation.content);
        m_bodies[indexOf(tick)] = sprout::bodyAt(other.position, theirKind);
        m_open[indexOf(tick)] = other.safeTicks == 0 && !(pose && pose.step->invulnerable);
    }
}

std::optional<Threat> Expectation::threatTo(Input input) const
{
    if (m_blows.empty())
        return std::nullopt;
    const Fighter& fighter = *m_situation.content.fighters.find(m_self.type);
    Rehearsal own(m_situation, m_situation.world.tick, m_self, m_opponent);
    int played = 0;
    for (const auto& [tick, blow] : m_blows) {
        for (; played <= tick; ++played)
            own.step(played == 0 ? input : Input{input.held});
        if (tick >= m_self.safeTicks &&
            blow.box.overlaps(sprout::bodyAt(own.fighter().position, fighter).grown(threatMargin)))
            return Threat{tick, blow.isShot};
    }
    return std::nullopt;
}

} // namespace sprout
