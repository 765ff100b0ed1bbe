#include "gamecore/sim/cpu/Rehearsal.h"

#include "gamecore/sim/FighterStep.h"
#include "gamecore/sim/ShotStep.h"

namespace sprout {

Rehearsal::Rehearsal(const Situation& situation, int tick, const Actor& fighter, const Actor& target)
    : m_world{.rules = situation.world.rules, .tick = tick, .phase = Phase::Fighting, .actors = {fighter, target}},
      m_tick{m_world, situation.level, situation.content}
{}

void Rehearsal::addShot(const Actor& shot)
{
    if (m_world.actors.size() < firstShot + mostShots)
        m_world.add(shot);
}

const std::vector<Blow>& Rehearsal::step(Input input)
{
    ++m_world.tick;
    stepFighter(m_tick, m_world.actors.front(), input);
    return finishTick();
}

const std::vector<Blow>& Rehearsal::stepShots()
{
    ++m_world.tick;
    return finishTick();
}

const std::vector<Blow>& Rehearsal::finishTick()
{
    for (Actor& shot : m_world.actors | std::views::drop(firstShot))
        stepShot(m_tick, shot);
    m_blows.clear();
    for (const Strike& strike : m_tick.strikes) {
        const Actor& actor = m_world.actors[strike.actor];
        m_blows.push_back({strike.box.translated(actor.position), strike.hit->damage, actor.kind == ActorKind::Shot});
    }
    m_tick.strikes.clear();

    std::erase_if(m_world.actors, [](const Actor& actor) { return actor.kind == ActorKind::Shot && actor.gone; });
    for (const Actor& shot : m_tick.spawned)
        addShot(shot);
    m_tick.spawned.clear();
    return m_blows;
}

} // namespace sprout
