#include "gamecore/sim/Advance.h"

#include "gamecore/sim/actors/Combat.h"
#include "gamecore/sim/actors/Grab.h"
#include "gamecore/sim/actors/ShotUpdate.h"
#include "gamecore/sim/modes/BurrowRules.h"
#include "gamecore/sim/modes/MatchRules.h"

namespace sprout {
namespace {

template <class Cue>
void keepFirstCues(std::vector<Cue>& cues)
{
    if (cues.size() > maxCues)
        cues = std::vector(cues.begin(), cues.begin() + maxCues); // The history would keep the old capacity too.
}

void updateActor(Tick& tick, Actor& actor, const Inputs& inputs)
{
    const Vector2 before = actor.body.position;
    const bool isPlayed = actor.isPlayer() && actor.isAlive() && tick.world.phase == Phase::Fighting;
    const Input input = isPlayed ? inputs[std::size_t(actor.identity.player)] : Input();
    if (actor.isShot())
        updateShot(tick, actor);
    else
        std::visit([&](auto& mode) { playFighter(tick, mode, actor, input); }, tick.world.mode);
    actor.body.moved = actor.body.position - before;
}

void knockOutTheFallen(Tick& tick)
{
    for (Actor& actor : tick.world.actors) {
        const Fighter* fighter = fighterOf(actor, tick.content);
        if (!fighter || !actor.isAlive() || !tick.level.isOut(actor.body.position))
            continue;
        if (actor.isPlayer())
            ++tick.world.scores[std::size_t(actor.identity.player)].falls;
        knockOut(tick, actor, *fighter);
    }
}

} // namespace

Cues advance(World& world, const Inputs& inputs, const Level& level, const Content& content)
{
    Tick tick{world, level, content};
    ++world.tick;

    for (Actor& actor : world.actors)
        updateActor(tick, actor, inputs);
    carryTheGrabbed(tick);
    if (world.phase == Phase::Fighting) {
        ++world.fightTicks;
        resolveStrikes(tick);
        knockOutTheFallen(tick);
    }
    std::visit([&](auto& mode) { applyRules(tick, mode); }, world.mode);

    std::erase_if(world.actors, [](const Actor& actor) { return actor.gone; });
    for (const Actor& actor : tick.spawned)
        world.add(actor);
    keepFirstCues(tick.cues.sounds);
    keepFirstCues(tick.cues.shakes);
    keepFirstCues(tick.cues.effects);
    keepFirstCues(tick.cues.callouts);
    return std::move(tick.cues);
}

} // namespace sprout
