#include "gamecore/scenes/burrow/BurrowScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/widgets/MenuScreen.h"
#include "gamecore/sim/modes/Floors.h"

namespace sprout {

BurrowScene::BurrowScene(const SceneContext& context, Id fighter, std::uint64_t seed, SettingsChanger change,
                         Exit pause, Ending end)
    : FightScene(context, startOfRun(fighter, makeFloor(seed, 1), context.source.snapshot()), std::move(pause)),
      m_changeSettings(std::move(change)), m_end(std::move(end))
{}

void BurrowScene::update()
{
    FightScene::update();
    const World& world = moment().world;
    if (!session().isLive() || world.phase != Phase::Over)
        return;
    const bool isWon = world.run().isFloorWon;
    if (world.run().goesOn()) {
        if (world.phaseAge() >= descentTicks)
            descend();
    } else if (world.phaseAge() >= (isWon ? 240 : 150)) {
        if (isWon)
            noteDepth(lairDepth + 1, world.fightTicks);
        else if (world.run().depth == 1)
            noteDepth(1, 0);
        m_end(session().shown(), m_isBest);
    }
}

void BurrowScene::draw(DrawList& list) const
{
    FightScene::draw(list);
    if (Ticks(moment().world.fightTicks) > 12s)
        return;
    const auto key = [this](Button button) { return context().hints.label(0, button); };
    drawHints(list.hud, tr("%1 jump, and again in the air   ·   %2 drop through roots   ·   %3 attack   ·   %4 dodge")
                            .arg(key(Button::Jump), key(Button::Down), key(Button::Attack), key(Button::Dodge)));
}

MenuItems BurrowScene::pauseItems(const Exit& resume)
{
    return {MenuItem::button(tr("Return to Start"), [this, resume] {
        const LevelPtr floor = session().shown().level;
        session().amend([&](Moment& now) {
            returnToStart(now.world, *floor);
            now = makeMoment(now.world, *floor);
        });
        resume();
    })};
}

void BurrowScene::descend()
{
    const Cave& cave = *session().shown().level->cave;
    const LevelPtr floor = makeFloor(cave.seed, cave.depth + 1);
    session().cutTo({makeMoment(arriveOn(*floor, moment().world), *floor), floor, session().shown().content});
    noteDepth(floor->cave->depth, moment().world.fightTicks);
}

void BurrowScene::noteDepth(int depth, int ticks)
{
    Settings settings = context().settings;
    m_isBest = keepIfBest(settings, depth, ticks);
    m_changeSettings(settings);
}

} // namespace sprout
