#include "gamecore/scenes/fight/MatchScene.h"

#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/Seeds.h"

namespace sprout {

Result<> MatchScene::prepare()
{
    return completeSetup(game().setup(), game().content());
}

void MatchScene::enter()
{
    MatchSetup setup = game().setup();
    setup.rules = {.lives = game().settings().lives, .clockSeconds = game().settings().clockSeconds};
    setup.seed = freshSeed();
    const LevelPtr level = makeLevel(*game().content().stages.find(setup.stage));
    start(makeMoment(setup, *level, game().content()), level);
}

void MatchScene::update()
{
    FightScene::update();
    if (session().isLive() && moment().world.phase == Phase::Over && moment().world.phaseAge() >= 170)
        game().scenes().goTo(SceneId::Results);
}

} // namespace sprout
