#include "gamecore/scenes/Flow.h"

#include "gamecore/base/Tr.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/Seeds.h"
#include "gamecore/scenes/burrow/BurrowEndScene.h"
#include "gamecore/scenes/burrow/BurrowScene.h"
#include "gamecore/scenes/burrow/BurrowStartScene.h"
#include "gamecore/scenes/fight/MatchScene.h"
#include "gamecore/scenes/fight/PauseScene.h"
#include "gamecore/scenes/fight/ResultsScene.h"
#include "gamecore/scenes/menus/LoadingScene.h"
#include "gamecore/scenes/menus/MenuScene.h"
#include "gamecore/scenes/menus/SelectorScene.h"
#include "gamecore/scenes/menus/StageSelectScene.h"
#include "gamecore/scenes/options/ControlsScene.h"
#include "gamecore/scenes/options/OptionsScene.h"

namespace sprout {

void Flow::begin()
{
    m_scenes.goTo(make<LoadingScene>(LoadingScene::Until::Opening, to(&Flow::showMenu)));
}

void Flow::showMenu()
{
    const MenuItems items{
        MenuItem::button(tr("Play"), onceLoaded(to(&Flow::showSelector))),
        MenuItem::button(tr("Burrow"), onceLoaded(to(&Flow::showBurrowStart))),
        MenuItem::button(tr("Training"), onceLoaded(to(&Flow::startTraining, Id()))),
        MenuItem::button(tr("Options"), to(&Flow::showOptions)),
        MenuItem::button(tr("Edit"), [this] { m_context.host.showEditor(); }),
        MenuItem::button(tr("Exit"), [this] { m_context.host.quit(); }),
    };
    const bool isFirst = m_scenes.find<LoadingScene>() != nullptr;
    m_scenes.goTo(make<MenuScene>(m_source, items, isFirst));
}

void Flow::showSelector()
{
    if (isReady(completeSetup(m_setup, m_context.content())))
        m_scenes.goTo(make<SelectorScene>(m_setup.seats, to(&Flow::showStageSelect), back(to(&Flow::showMenu))));
}

void Flow::showStageSelect()
{
    if (isReady(completeSetup(m_setup, m_context.content())))
        m_scenes.goTo(make<StageSelectScene>(to(&Flow::startMatch), to(&Flow::showSelector)));
}

void Flow::startMatch(Id stage)
{
    m_setup.stage = stage;
    if (!isReady(completeSetup(m_setup, m_context.content())))
        return;
    const Rules rules{m_context.settings.lives, m_context.settings.clockSeconds};
    m_restart = to(&Flow::startMatch, stage);
    m_scenes.goTo(make<MatchScene>(MatchSetup{m_setup.seats, m_setup.stage, rules, freshSeed()},
                                   to(&Flow::pause, false), to(&Flow::showResults)));
}

void Flow::showResults(const Moment& end)
{
    const MenuItems items{MenuItem::button(tr("Rematch"), m_restart),
                          MenuItem::button(tr("Change fighters"), to(&Flow::showSelector)),
                          MenuItem::button(tr("Menu"), to(&Flow::showMenu))};
    m_scenes.goTo(make<ResultsScene>(end, items, to(&Flow::showMenu)));
}

void Flow::startTraining(Id fighter)
{
    if (fighter) {
        m_setup.seats[0].fighter = fighter;
        m_training.endlessEnergy = true; // It is being tried out, special and all.
    }
    if (!isReady(completeSetup(m_setup, m_context.content())))
        return;
    m_restart = to(&Flow::startTraining, Id());
    m_scenes.goTo(make<TrainingScene>(m_setup, m_training, to(&Flow::pause, false)));
}

void Flow::showBurrowStart()
{
    Id& fighter = m_setup.seats[0].fighter;
    if (isReady(cycleFighter(fighter, 0, m_context.content())))
        m_scenes.goTo(make<BurrowStartScene>(fighter, to(&Flow::startRun), to(&Flow::showMenu)));
}

void Flow::startRun(std::uint64_t seed)
{
    Id& fighter = m_setup.seats[0].fighter;
    if (!isReady(cycleFighter(fighter, 0, m_context.content())))
        return;
    m_restart = to(&Flow::startRun, seed);
    m_scenes.goTo(make<BurrowScene>(fighter, seed, m_changeSettings, to(&Flow::pause, false), to(&Flow::showRunEnd)));
}

void Flow::showRunEnd(const Record& end, bool isBest)
{
    const MenuItems items{MenuItem::button(tr("New caves"), to(&Flow::showBurrowStart)),
                          MenuItem::button(tr("Same caves again"), m_restart),
                          MenuItem::button(tr("Menu"), to(&Flow::showMenu))};
    m_scenes.goTo(make<BurrowEndScene>(end, isBest, items, to(&Flow::showMenu)));
}

void Flow::interruptFight()
{
    if (auto* fight = m_scenes.find<FightScene>(); fight == &m_scenes.top() && fight->session().isLive())
        pause(true);
}

void Flow::pause(bool isUnasked)
{
    FightScene& fight = *m_scenes.find<FightScene>();
    MenuItems items = fight.pauseItems(m_close);
    items.insert(items.begin(), MenuItem::button(tr("Resume"), m_close));
    items.insert(items.end(),
                 {MenuItem::button(tr("Restart"), m_restart), MenuItem::button(tr("Options"), to(&Flow::showOptions)),
                  MenuItem::button(tr("Menu"), to(&Flow::showMenu))});
    m_scenes.push(make<PauseScene>(fight.session(), items, m_close, isUnasked));
}

void Flow::showOptions()
{
    const Exit showControls = [this] { m_scenes.push(make<ControlsScene>(m_changeSettings, back(m_close))); };
    m_scenes.push(make<OptionsScene>(m_changeSettings, showControls, back(m_close)));
}

Exit Flow::back(const Exit& exit) const
{
    return [this, exit] {
        m_context.sounds.play("back");
        exit();
    };
}

Exit Flow::onceLoaded(const Exit& exit)
{
    const Exit goOn = [this, exit] {
        m_scenes.pop();
        exit();
    };
    return
        [=, this] { m_source.isLoaded() ? exit() : m_scenes.push(make<LoadingScene>(LoadingScene::Until::All, goOn)); };
}

bool Flow::isReady(const Result<>& choices) const
{
    if (!choices)
        m_context.display.announce(choices.problem().message());
    return bool(choices);
}

} // namespace sprout
