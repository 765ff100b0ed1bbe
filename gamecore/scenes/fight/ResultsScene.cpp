#include "gamecore/scenes/fight/ResultsScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {

ResultsScene::ResultsScene(const SceneContext& context, Moment end, MenuItems items, Exit back)
    : m_context(context), m_menu(context.sounds, std::move(items), {stageRect.width() / 2, 520}, std::move(back)),
      m_end(std::move(end))
{
    m_menu.waitForCalm();
    context.sounds.playMusic("menu");
    context.sounds.play("win");
}

void ResultsScene::draw(DrawList& list) const
{
    const World& world = m_end.world;
    const int seconds = world.fightTicks / ticksPerSecond;
    Viewport viewport = drawMenuScreen(list, m_context, resultText(m_end, m_context.content()),
                                       tr("The match lasted %1").arg(clockText(seconds)));

    const std::array<std::pair<QString, int Score::*>, 5> rows{{
        {tr("Lives left"), &Score::lives},
        {tr("Damage dealt"), &Score::damageDealt},
        {tr("Hits landed"), &Score::hitsLanded},
        {tr("Best combo"), &Score::bestCombo},
        {tr("Falls"), &Score::falls},
    }};
    const int middle = stageRect.width() / 2;
    drawPanel(list.hud, {middle - 200, 140, 400, 310});
    for (std::size_t player = 0; player < world.players(); ++player) {
        const Actor& actor = world.actors[player];
        const int side = player % 2 == 0 ? -1 : 1;
        const bool lost = world.versus().winner && !world.isWonBy(actor);
        drawOnPedestal(
            viewport, actor.identity.type, world.isWonBy(actor) ? State::Win : State::Idle,
            m_context.display.time() - m_entered, {middle + side * 410.0, 420},
            {.facing = Facing(-side), .secondPalette = actor.identity.palette > 0, .tint = lost ? 0x901a1430 : 0});
        drawText(list.hud, fighterName(actor.identity.type, m_context.content()), {middle + side * 410, 530},
                 {.colour = lost ? ui::dim : ui::text, .size = 2, .maxWidth = 400});
        drawText(list.hud, playerTag(m_end, player), {middle + side * 144, 176}, {ui::players[player]});
        for (int y = 220; const auto& [label, member] : rows) {
            if (player == 0)
                drawText(list.hud, label, {middle, y}, {ui::dim});
            drawText(list.hud, QString::number(world.scores[player].*member),
                     {middle + side * 144, std::exchange(y, y + 48)}, {.size = 2});
        }
    }
    m_menu.draw(list.hud, m_context.display.time());
}

} // namespace sprout
