#include "gamecore/sim/cpu/Rehearsal.h"

#include "gamecore/sim/actors/FighterUpdate.h"
#include "gamecore/sim/actors/ShotUpdate.h"

#include <ranges>

namespace sprout {

Rehearsal::Rehearsal(const Situation& situation, int tick, const Actor& fighter, const Actor& target)
    : m_world{.tick = tick, .phase = Phase::Fighting, .actors = {fighter, target}},
      m_tick{m_world, situation.level, situation.content}
{}

void Rehearsal::addShot(const Actor& shot)
{
    if (m_world.actors.size() < firstShot + mostShots)
        m_world.add(shot);
}

const std::vector<PlacedHitBox>& Rehearsal::advance(std::optional<Input> input)
{
    ++m_world.tick;
    if (input)
        updateFighter(m_tick, m_world.actors.front(), *input);
    for (Actor& shot : m_world.actors | std::views::drop(firstShot))
        updateShot(m_tick, shot);
    m_hitBoxes.clear();
    for (const Strike& strike : m_tick.strikes) {
        const Actor& actor = m_world.actors[strike.actor];
        m_hitBoxes.push_back(
            {strike.box.translated(actor.body.position), strike.hit->damage, actor.isShot(), strike.hit->grabs});
    }
    m_tick.strikes.clear();

    std::erase_if(m_world.actors, [](const Actor& actor) { return actor.isShot() && actor.gone; });
    for (const Actor& shot : m_tick.spawned)
        addShot(shot);
    m_tick.spawned.clear();
    return m_hitBoxes;
}

} // namespace sprout
