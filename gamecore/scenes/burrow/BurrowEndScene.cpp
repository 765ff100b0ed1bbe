#include "gamecore/scenes/burrow/BurrowEndScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/BurrowHud.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/burrow/BurrowScene.h"
#include "gamecore/scenes/burrow/Porch.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {

constexpr QRect runPanel(660, 140, 420, 256);

void BurrowEndScene::enter()
{
    SceneManager& scenes = m_game.scenes();
    const auto& run = static_cast<BurrowScene&>(scenes.scene(SceneId::Burrow));
    m_end = run.session().shown().moment.world;
    m_isBest = run.isBest();
    m_entered = m_game.time();
    m_menu.waitForCalm();
    m_menu.reset({MenuItem::button(tr("New caves"), [&scenes] { scenes.goTo(SceneId::BurrowStart); }),
                  MenuItem::button(tr("Same caves again"), [&scenes] { scenes.goTo(SceneId::Burrow); }),
                  MenuItem::button(tr("Menu"), [&scenes] { scenes.goTo(SceneId::Menu); })},
                 {runPanel.x() + runPanel.width() / 2, 450});
    m_game.speaker().playMusic("menu");
    m_game.playSound(isWon() ? Id("win") : Id("lose"));
}

void BurrowEndScene::input(const SceneInput& input)
{
    m_menu.input(input);
    if (input.menu.back && !m_menu.isWaiting())
        m_game.scenes().goTo(SceneId::Menu);
}

void BurrowEndScene::draw(DrawList& list) const
{
    constexpr int x = 380;
    Lens lens = drawPorch(list, m_game, m_end.run.depth, isWon() ? tr("Victory!") : tr("The pests win this time"),
                          bestRunText(m_game.settings()));
    const Id fighter = m_end.actors.front().type;
    drawOnPedestal(lens, fighter, isWon() ? State::Win : State::Idle, m_game.time() - m_entered, {x + 8.0, 560},
                   {.tint = isWon() ? 0 : 0x801a1430U});
    drawText(list.hud, fighterName(fighter, m_game.content()), {x, 176}, {.size = 2, .maxWidth = 400});
    if (m_isBest)
        drawText(list.hud, tr("A new best run!"), {x, 222}, {.colour = ui::gold, .size = 2});

    drawPanel(list.hud, runPanel, isWon() ? ui::gold : ui::panelEdge);
    const std::array<std::pair<QString, QString>, 5> rows{{
        {tr("Reached"), depthText(m_end.run.depth)},
        {tr("Time"), clockText(m_end.fightTicks / ticksPerSecond)},
        {tr("Pests beaten"), QString::number(m_end.run.pestsBeaten)},
        {tr("Dew gathered"), QString::number(m_end.run.dew)},
        {tr("Seed"), seedText(m_game.setup().seed)},
    }};
    for (int y = runPanel.y() + 36; const auto& [label, value] : rows) {
        drawText(list.hud, label, {runPanel.x() + 28, y}, {ui::dim, Align::Left});
        drawText(list.hud, value, {runPanel.right() - 27, std::exchange(y, y + 46)}, {ui::text, Align::Right, 2});
    }
    m_menu.draw(list.hud);
}

} // namespace sprout
