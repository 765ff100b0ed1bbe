#include "gamecore/sim/Step.h"

#include "gamecore/sim/Combat.h"
#include "gamecore/sim/FighterStep.h"
#include "gamecore/sim/Referee.h"
#include "gamecore/sim/ShotStep.h"
#include "gamecore/sim/burrow/CaveRules.h"
#include "gamecore/sim/burrow/Pests.h"

namespace sprout {

Cues step(World& world, const Inputs& inputs, const Level& level, const Content& content)
{
    Tick tick{world, level, content};
    ++world.tick;

    for (Actor& actor : world.actors) {
        const Vector2 before = actor.position;
        if (actor.kind == ActorKind::Shot) {
            stepShot(tick, actor);
        } else if (level.cave && actor.isPest()) {
            stepPest(tick, actor);
        } else {
            const bool isPlayed = actor.isPlayer() && world.phase == Phase::Fighting;
            stepFighter(tick, actor, isPlayed ? inputs[std::size_t(actor.player)] : Input());
        }
        actor.moved = actor.position - before;
    }
    resolveStrikes(tick);
    referee(tick);
    if (level.cave)
        applyCaveRules(tick);

    std::erase_if(world.actors, [](const Actor& actor) { return actor.gone; });
    for (const Actor& actor : tick.spawned)
        world.add(actor);
    return std::move(tick.cues);
}

} // namespace sprout
