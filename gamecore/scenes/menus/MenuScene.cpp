#include "gamecore/scenes/menus/MenuScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/Seeds.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {

void MenuScene::enter()
{
    m_game.speaker().playMusic("menu");
    m_logoY.jumpTo(m_level ? 136 : -120); // The first time, it drops in from above.
    m_logoY.glideTo(136);
    buildMenu();
    startShowFight();
}

void MenuScene::input(const SceneInput& input)
{
    if (m_offersProject == m_game.projectName().isEmpty())
        buildMenu();
    m_menu.input(input);
}

void MenuScene::update()
{
    m_logoY.clock().advance(oneTick);
    if (m_waitsForFighters && m_game.isLoaded())
        startShowFight();
    if (m_showFight.world.actors.empty())
        return;
    advance(m_showFight, decideInputs(m_showFight, {}, *m_level, m_game.content()), *m_level, m_game.content());
    if (m_showFight.world.phase == Phase::Over && m_showFight.world.phaseAge() > 200)
        startShowFight();
}

void MenuScene::draw(DrawList& list) const
{
    if (m_level) {
        Moment calm = m_showFight;
        calm.shakes = {};
        drawWorld(list, calm, *m_level, m_game.content(), m_game.view());
    }
    list.hud.picture(interfacePicture("logo"), snapped({stageBox.centre().x, m_logoY.value()}));
    m_menu.draw(list.hud);
    const QString project =
        m_game.playsOriginal() ? tr("The original game") : tr("Project: %1").arg(m_game.projectName());
    drawHints(
        list.hud,
        m_offersProject
            ? project
            : tr("↑ ↓ choose   ·   %1 confirm   ·   F2 editor   ·   F11 full screen").arg(m_game.hints().confirm()));
}

void MenuScene::buildMenu()
{
    const auto goTo = [this](SceneId id) {
        return [this, id] {
            const auto go = [this, id] { m_game.scenes().goTo(id); };
            m_game.isLoaded() ? go() : m_game.scenes().push(SceneId::Loading, go);
        };
    };
    std::vector<MenuItem> items{
        MenuItem::button(tr("Play"), goTo(SceneId::Selector)),
        MenuItem::button(tr("Burrow"), goTo(SceneId::BurrowStart)),
        MenuItem::button(tr("Training"), goTo(SceneId::Training)),
        MenuItem::button(tr("Options"), [this] { m_game.scenes().push(SceneId::Options); }),
        MenuItem::button(tr("Edit"), [this] { m_game.host().showEditor(); }),
        MenuItem::button(tr("Exit"), [this] { m_game.host().quit(); }),
    };
    m_offersProject = !m_game.projectName().isEmpty();
    if (m_offersProject) {
        items.insert(items.end() - 1,
                     {[this] { return m_game.playsOriginal() ? tr("Back to project") : tr("Original game"); },
                      [this] {
                          m_game.playOriginal(!m_game.playsOriginal());
                          startShowFight();
                      }});
    }
    m_menu.reset(std::move(items), {stageRect.width() / 2, 312});
}

void MenuScene::startShowFight()
{
    const Content& content = m_game.content();
    MatchSetup setup{.controllers = {Controller::Normal, Controller::Normal},
                     .rules = {.lives = 2, .countdown = false},
                     .seed = freshSeed()};
    const std::vector<Id> stages = arenas(content);
    m_level = stages.empty() ? nullptr : makeLevel(*content.stages.find(stages.front()));
    m_showFight = {};
    m_waitsForFighters = !m_game.isLoaded();
    if (!completeSetup(setup, content))
        return;
    const std::vector<Id> fighters = playableFighters(content);
    Random random(setup.seed);
    setup.fighters[0] = cycled(fighters, fighters.front(), random.between(0, int(fighters.size())));
    setup.fighters[1] = cycled(fighters, setup.fighters[0], random.between(1, std::max(int(fighters.size()) - 1, 1)));
    m_showFight = makeMoment(setup, *m_level, content);
}

} // namespace sprout
