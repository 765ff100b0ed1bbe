#include "gamecore/sim/Step.h"

#include "gamecore/sim/Combat.h"
#include "gamecore/sim/FighterStep.h"
#include "gamecore/sim/Referee.h"
#include "gamecore/sim/ShotStep.h"
#include "gamecore/sim/burrow/CaveRules.h"
#include "gamecore/sim/burrow/Pests.h"

namespace sprout {
namespace {

template <class Cue>
void keepFirstCues(std::vector<Cue>& cues)
{
    if (cues.size() > maxCues)
        cues = std::vector(cues.begin(),
                           cues.begin() + maxCues); // A new vector, because the history keeps its capacity too.
}

} // namespace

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
    keepFirstCues(tick.cues.sounds);
    keepFirstCues(tick.cues.shakes);
    keepFirstCues(tick.cues.effects);
    keepFirstCues(tick.cues.callouts);
    return std::move(tick.cues);
}

} // namespace sprout
