#include "gamecore/scenes/burrow/BurrowScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/widgets/Showroom.h"
#include "gamecore/sim/burrow/Floors.h"

namespace sprout {

Result<> chooseBurrower(Game& game)
{
    const std::vector<Id> fighters = playableFighters(game.content());
    if (fighters.empty())
        return Problem{.cause = tr("This project has no playable fighter.")};
    game.setup().fighters[0] = cycled(fighters, game.setup().fighters[0], 0);
    return {};
}

void BurrowScene::enter()
{
    m_isBest = false;
    const LevelPtr floor = makeFloor(game().setup().seed, 1);
    start(makeMoment(beginRun(game().setup().fighters[0], *floor, game().content()), *floor), floor);
}

void BurrowScene::update()
{
    FightScene::update();
    const World& world = moment().world;
    if (!session().isLive() || world.phase != Phase::Over)
        return;
    const bool isWon = world.winner != noPlayer;
    if (isDescending(world)) {
        if (world.phaseAge() >= descentTicks)
            descend();
    } else if (world.phaseAge() >= (isWon ? 240 : 150)) {
        if (isWon)
            noteDepth(lairDepth + 1, world.fightTicks);
        else if (world.run.depth == 1)
            noteDepth(1, 0);
        game().scenes().goTo(SceneId::BurrowEnd);
    }
}

void BurrowScene::draw(DrawList& list) const
{
    FightScene::draw(list);
    if (Ticks(moment().world.fightTicks) > 12s)
        return;
    const auto key = [this](Button button) { return game().hints().label(0, button); };
    drawHints(list.hud, tr("%1 jump, and again in the air   ·   %2 drop through roots   ·   %3 attack   ·   %4 dodge")
                            .arg(key(Button::Jump), key(Button::Down), key(Button::Attack), key(Button::Dodge)));
}

std::vector<MenuItem> BurrowScene::pauseItems()
{
    return {MenuItem::button(tr("Return to Start"), [this] {
        const LevelPtr floor = session().shown().level;
        World world = moment().world;
        returnToStart(world, *floor);
        session().cutTo(makeMoment(std::move(world), *floor), floor);
        game().scenes().pop();
    })};
}

Id BurrowScene::music() const
{
    return moment().world.phase == Phase::Over && !isDescending(moment().world) ? Id() : FightScene::music();
}

void BurrowScene::descend()
{
    const Cave& cave = *session().shown().level->cave;
    const LevelPtr floor = makeFloor(cave.seed, cave.depth + 1);
    session().cutTo(makeMoment(arriveOn(*floor, moment().world), *floor), floor);
    noteDepth(floor->cave->depth, moment().world.fightTicks);
}

void BurrowScene::noteDepth(int depth, int ticks)
{
    Settings settings = game().settings();
    m_isBest = keepIfBest(settings, depth, ticks);
    game().changeSettings(settings);
}

} // namespace sprout
