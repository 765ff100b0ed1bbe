#include "gamecore/replay/Playout.h"

#include "gamecore/sim/Step.h"

namespace sprout {

World playOut(const MatchSetup& setup, const Content& content)
{
    const LevelPtr level = makeLevel(*content.stages.find(setup.stage));
    Moment moment = makeMoment(setup, *level, content);
    while (moment.world.phase != Phase::Over && moment.world.tick < longestMatchTicks)
        step(moment.world, decideInputs(moment, {}, *level, content), *level, content);
    return std::move(moment.world);
}

} // namespace sprout
