#include "gamecore/scenes/menus/MenuScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/Seeds.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {

MenuScene::MenuScene(const SceneContext& context, ContentSource& source, MenuItems items, bool isFirst)
    : m_context(context), m_source(source), m_items(std::move(items))
{
    context.sounds.playMusic("menu");
    m_logoY.jumpTo(isFirst ? -120 : 136);
    m_logoY.glideTo(136);
    followProject();
    startShowFight();
}

void MenuScene::input(const SceneInput& input)
{
    followProject();
    m_menu.input(input);
}

void MenuScene::update()
{
    m_logoY.clock().advance(oneTick);
    if (m_showFight.moment.players.empty())
        return startShowFight();
    m_showFight = played(m_showFight, {}, m_source.snapshot());
    m_showFight.moment.camera.shakes.clear();
    if (m_showFight.moment.world.isGameOver())
        m_afterFight.advance(oneTick);
}

void MenuScene::draw(DrawList& list) const
{
    if (m_showFight.level)
        drawWorld(list, m_showFight, m_context.display.options());
    list.hud.picture(interfacePicture("logo"), snapped({stageBox.centre().x, m_logoY.value()}));
    m_menu.draw(list.hud, m_context.display.time());
    const QString keys =
        tr("↑ ↓ choose   ·   %1 confirm   ·   F2 editor   ·   F11 full screen").arg(m_context.hints.confirm());
    const QString project =
        m_source.playsOriginal() ? tr("The original game") : tr("Project: %1").arg(m_source.projectName);
    drawHints(list.hud, m_offersProject ? project : keys);
}

void MenuScene::followProject()
{
    if (m_offersProject != m_source.projectName.isEmpty())
        return;
    m_offersProject = !m_offersProject;
    const MenuItem original{[this] { return m_source.playsOriginal() ? tr("Back to project") : tr("Original game"); },
                            [this] {
                                m_source.playOriginal(!m_source.playsOriginal());
                                startShowFight();
                            }};
    MenuItems items = m_items;
    items.insert(items.end() - 1, std::size_t(m_offersProject), original);
    m_menu.setItems(items);
}

void MenuScene::startShowFight()
{
    const ContentPtr& content = m_source.snapshot();
    const std::vector<Id> stages = arenas(*content);
    const std::vector<Id> fighters = playableFighters(*content);
    const std::uint64_t seed = freshSeed();
    if (stages.empty())
        m_showFight = {};
    else if (fighters.empty())
        m_showFight = {.level = makeLevel(*content->stages.find(stages.front())), .content = content};
    else
        m_showFight = startOf(
            {randomCpus(fighters, Random(seed)), stages.front(), {.lives = 2, .countdown = false}, seed}, content);
}

} // namespace sprout
