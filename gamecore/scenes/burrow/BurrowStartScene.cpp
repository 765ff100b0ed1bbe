#include "gamecore/scenes/burrow/BurrowStartScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/Seeds.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/burrow/BurrowScene.h"
#include "gamecore/scenes/burrow/Porch.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {

Result<> BurrowStartScene::prepare()
{
    return chooseBurrower(m_game);
}

void BurrowStartScene::enter()
{
    m_game.speaker().playMusic("menu");
    m_dial.reset(freshSeed());
    m_menu.reset({MenuItem::button(tr("Dig in"), [this] { dig(); }),
                  MenuItem::value([this] { return fighterName(m_game.setup().fighters[0], m_game.content()); },
                                  [this](int way) { changeFighter(way); }),
                  MenuItem::button(tr("Set the seed"), [this] { m_dial.open(); }),
                  MenuItem::button(tr("Random seed"), [this] { m_dial.reset(freshSeed()); }),
                  MenuItem::button(tr("Menu"), [this] { m_game.scenes().goTo(SceneId::Menu); })},
                 {menuX, 316});
}

void BurrowStartScene::input(const SceneInput& input)
{
    const bool wasOpen = m_dial.isOpen();
    if (m_dial.input(input))
        m_game.playSound("switch");
    if (wasOpen)
        return;
    m_menu.input(input);
    if (constexpr int fighterItem = 1; m_menu.index() != fighterItem && input.menu.right != 0) {
        m_game.playSound("switch");
        changeFighter(input.menu.right);
    }
    if (input.menu.back) {
        m_game.playSound("back");
        m_game.scenes().goTo(SceneId::Menu);
    }
}

void BurrowStartScene::draw(DrawList& list) const
{
    constexpr int x = 400;
    const Hints& hints = m_game.hints();
    Lens lens = drawPorch(list, m_game, 1, tr("Burrow"),
                          m_dial.isOpen()
                              ? tr("Left, right: digit   ·   Up, down: change it   ·   %1 done").arg(hints.confirm())
                              : tr("Left, right: fighter   ·   0-9 type a seed   ·   %1 confirm   ·   %2 back")
                                    .arg(hints.confirm(), hints.back()));
    const Id chosen = m_game.setup().fighters[0];
    drawOnPedestal(lens, chosen, State::Idle, m_game.time(), {x + 8.0, 560}, {});
    drawFighterCard(lens, chosen, 0, {x, 148});
    drawText(list.hud, tr("The same seed digs the same caves"), {menuX, 160});
    m_dial.draw(list.hud);
    m_menu.draw(list.hud);
    drawText(list.hud, bestRunText(m_game.settings()), {menuX, 574}, {ui::gold});
    drawText(list.hud, tr("Three floors down, a boss is waiting. Berries heal, and dew charges your special."),
             {stageRect.width() / 2, 664});
}

void BurrowStartScene::changeFighter(int way)
{
    if (const std::vector<Id> fighters = playableFighters(m_game.content()); !fighters.empty())
        m_game.setup().fighters[0] = cycled(fighters, m_game.setup().fighters[0], way);
}

void BurrowStartScene::dig()
{
    m_game.setup().seed = m_dial.seed();
    m_game.scenes().goTo(SceneId::Burrow);
}

} // namespace sprout
