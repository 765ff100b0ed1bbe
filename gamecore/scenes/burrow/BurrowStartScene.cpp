#include "gamecore/scenes/burrow/BurrowStartScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Seeds.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {

BurrowStartScene::BurrowStartScene(const SceneContext& context, Id& fighter,
                                   const std::function<void(std::uint64_t)>& dig, const Exit& back)
    : m_context(context), m_fighter(fighter), m_menu(context.sounds, {}, {menuX, 316}, back)
{
    context.sounds.playMusic("menu");
    m_dial.reset(freshSeed());
    m_menu.setItems({MenuItem::button(tr("Dig in"), [this, dig] { dig(m_dial.seed()); }),
                     MenuItem::value([this] { return fighterName(m_fighter, m_context.content()); },
                                     [this](int way) { changeFighter(way); }),
                     MenuItem::button(tr("Set the seed"), [this] { m_dial.open(); }),
                     MenuItem::button(tr("Random seed"), [this] { m_dial.reset(freshSeed()); }),
                     MenuItem::button(tr("Menu"), back)});
}

void BurrowStartScene::input(const SceneInput& input)
{
    const bool wasOpen = m_dial.isOpen();
    if (m_dial.input(input))
        m_context.sounds.play("switch");
    if (wasOpen)
        return;
    m_menu.input(input);
    if (constexpr int fighterItem = 1; m_menu.index() != fighterItem && input.menu.right != 0) {
        m_context.sounds.play("switch");
        changeFighter(input.menu.right);
    }
}

void BurrowStartScene::draw(DrawList& list) const
{
    constexpr int x = 400;
    const Hints& hints = m_context.hints;
    Viewport viewport = drawCaveScreen(
        list, m_context, 1, tr("Burrow"),
        m_dial.isOpen() ? tr("Left, right: digit   ·   Up, down: change it   ·   %1 done").arg(hints.confirm())
                        : tr("Left, right: fighter   ·   0-9 type a seed   ·   %1 confirm   ·   %2 back")
                              .arg(hints.confirm(), hints.back()));
    drawOnPedestal(viewport, m_fighter, State::Idle, m_context.display.time(), {x + 8.0, 560}, {});
    drawFighterCard(viewport, m_fighter, 0, {x, 148});
    drawText(list.hud, tr("The same seed digs the same caves"), {menuX, 160});
    m_dial.draw(list.hud);
    m_menu.draw(list.hud, m_context.display.time());
    drawText(list.hud, bestRunText(m_context.settings), {menuX, 574}, {ui::gold});
    drawText(list.hud, tr("Three floors down, a boss is waiting. Berries heal, and dew charges your special."),
             {stageRect.width() / 2, 664});
}

} // namespace sprout
