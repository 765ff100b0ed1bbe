#include "gamecore/scenes/burrow/BurrowEndScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Text.h"
#include "gamecore/render/burrow/BurrowHud.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/burrow/BestRun.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {

constexpr QRect runPanel(660, 140, 420, 256);

BurrowEndScene::BurrowEndScene(const SceneContext& context, const Record& end, bool isBest, MenuItems items, Exit back)
    : m_context(context),
      m_menu(context.sounds, std::move(items), {runPanel.x() + runPanel.width() / 2, 450}, std::move(back)),
      m_end(end.moment.world), m_seed(end.level->cave->seed), m_isBest(isBest)
{
    m_menu.waitForCalm();
    context.sounds.playMusic("menu");
    context.sounds.play(isWon() ? StockSound("win") : StockSound("lose"));
}

void BurrowEndScene::draw(DrawList& list) const
{
    constexpr int x = 380;
    Viewport viewport =
        drawCaveScreen(list, m_context, m_end.run().depth, isWon() ? tr("Victory!") : tr("The pests win this time"),
                       bestRunText(m_context.settings));
    const Id fighter = m_end.actors.front().identity.type;
    drawOnPedestal(viewport, fighter, isWon() ? State::Win : State::Idle, m_context.display.time() - m_entered,
                   {x + 8.0, 560}, {.tint = isWon() ? 0 : 0x801a1430U});
    drawText(list.hud, fighterName(fighter, m_context.content()), {x, 176}, {.size = 2, .maxWidth = 400});
    if (m_isBest)
        drawText(list.hud, tr("A new best run!"), {x, 222}, {.colour = ui::gold, .size = 2});

    drawPanel(list.hud, runPanel, isWon() ? ui::gold : ui::panelEdge);
    const std::array<std::pair<QString, QString>, 5> rows{{
        {tr("Reached"), depthText(m_end.run().depth)},
        {tr("Time"), clockText(m_end.fightTicks / ticksPerSecond)},
        {tr("Pests beaten"), QString::number(m_end.run().pestsBeaten)},
        {tr("Dew gathered"), QString::number(m_end.run().dew)},
        {tr("Seed"), seedText(m_seed)},
    }};
    for (int y = runPanel.y() + 36; const auto& [label, value] : rows) {
        drawText(list.hud, label, {runPanel.x() + 28, y}, {ui::dim, Align::Left});
        drawText(list.hud, value, {runPanel.right() - 27, std::exchange(y, y + 46)}, {ui::text, Align::Right, 2});
    }
    m_menu.draw(list.hud, m_context.display.time());
}

} // namespace sprout
