#include "gamecore/sim/cpu/Sight.h"

#include "gamecore/sim/world/Pose.h"

namespace sprout {
namespace {

/// A hitbox that passes this near counts as a threat.
constexpr double threatMargin = 8;

Actor recalled(Actor actor, const Glance& glance)
{
    actor.body = glance.body;
    actor.action = glance.action;
    actor.action.stateAge = 1;
    actor.status.hitStopTicks = 0;
    actor.control.glides = glance.action.state == State::Dodge;
    return actor;
}

/// The buttons that would keep it going as it goes.
Input guessedInput(const Actor& actor)
{
    Input input{.held = {Button::Jump}};
    input.held.addIf(actor.body.velocity.x < 0 ? Button::Left : Button::Right,
                     actor.action.state != State::Hurt && std::abs(actor.body.velocity.x) > 200);
    return input;
}

} // namespace

Expectation::Expectation(const Situation& situation, const Actor& self, const Actor& opponent, const Glance& glance)
    : m_situation(situation), m_self(self)
{
    const int now = situation.world.tick;
    const int delay = now - glance.tick;
    // It knows where its own hit sends the opponent without having to look.
    const bool isReeling = opponent.isStunned();
    Actor seen = isReeling ? opponent : recalled(opponent, glance);
    seen.control.bufferTicks = {};
    const Input input = guessedInput(seen);

    Rehearsal theirs(situation, isReeling ? now : glance.tick, seen, self);
    for (int tick = 0; tick < delay && !isReeling; ++tick)
        theirs.advance(input);
    m_opponent = theirs.fighter();
    for (const Actor& shot : situation.world.actors) {
        if (shot.isShot() && shot.identity.team != self.identity.team && shot.action.stateAge >= delay)
            theirs.addShot(shot);
    }

    const Fighter& theirKind = *fighterOf(opponent, situation.content);
    for (int tick = 0; tick < horizonTicks; ++tick) {
        for (const PlacedHitBox& hit : theirs.advance(input))
            m_hitBoxes.emplace_back(tick, hit);
        const Actor& other = theirs.fighter();
        const Pose pose = other.isFree() ? Pose() : poseOf(other, situation.content);
        m_bodies[indexOf(tick)] = sprout::bodyAt(other.body.position, theirKind);
        m_open[indexOf(tick)] = other.status.safeTicks == 0 && !(pose && pose.step->invulnerable);
    }
}

std::optional<Threat> Expectation::threatTo(Input input) const
{
    if (m_hitBoxes.empty())
        return std::nullopt;
    const Fighter& fighter = *fighterOf(m_self, m_situation.content);
    Rehearsal own(m_situation, m_situation.world.tick, m_self, m_opponent);
    int played = 0;
    for (const auto& [tick, hit] : m_hitBoxes) {
        for (; played <= tick; ++played)
            own.advance(played == 0 ? input : Input{input.held});
        if (tick >= m_self.status.safeTicks &&
            hit.box.overlaps(sprout::bodyAt(own.fighter().body.position, fighter).grown(threatMargin)))
            return Threat{tick, hit.isShot};
    }
    return std::nullopt;
}

} // namespace sprout
