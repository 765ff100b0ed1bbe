#include "gamecore/scenes/fight/ResultsScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Markers.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/fight/FightScene.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {

void ResultsScene::enter()
{
    SceneManager& scenes = m_game.scenes();
    m_end = static_cast<FightScene&>(scenes.scene(SceneId::Match)).session().shown().moment;
    m_entered = m_game.time();
    m_menu.waitForCalm();
    m_menu.reset({MenuItem::button(tr("Rematch"), [&scenes] { scenes.goTo(SceneId::Match); }),
                  MenuItem::button(tr("Change fighters"), [&scenes] { scenes.goTo(SceneId::Selector); }),
                  MenuItem::button(tr("Menu"), [&scenes] { scenes.goTo(SceneId::Menu); })},
                 {stageRect.width() / 2, 520});
    m_game.speaker().playMusic("menu");
    m_game.playSound("win");
}

void ResultsScene::input(const SceneInput& input)
{
    m_menu.input(input);
    if (input.menu.back && !m_menu.isWaiting())
        m_game.scenes().goTo(SceneId::Menu);
}

void ResultsScene::draw(DrawList& list) const
{
    const World& world = m_end.world;
    const int seconds = world.fightTicks / ticksPerSecond;
    Lens lens = drawShowroom(list, m_game, resultText(m_end, m_game.content()),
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
    for (std::size_t player = 0; player < playerCount; ++player) {
        const Actor& actor = world.actors[player];
        const int side = player == 0 ? -1 : 1;
        const bool lost = world.winner != noPlayer && world.winner != actor.player;
        drawOnPedestal(lens, actor.type, world.winner == actor.player ? State::Win : State::Idle,
                       m_game.time() - m_entered, {middle + side * 410.0, 420},
                       {.facing = Facing(-side), .secondPalette = actor.secondPalette, .tint = lost ? 0x901a1430 : 0});
        drawText(list.hud, fighterName(actor.type, m_game.content()), {middle + side * 410, 530},
                 {.colour = lost ? ui::dim : ui::text, .size = 2, .maxWidth = 400});
        drawText(list.hud, playerTag(m_end, player), {middle + side * 144, 176}, {ui::players[player]});
        for (int y = 220; const auto& [label, member] : rows) {
            if (player == 0)
                drawText(list.hud, label, {middle, y}, {ui::dim});
            drawText(list.hud, QString::number(world.scores[player].*member),
                     {middle + side * 144, std::exchange(y, y + 48)}, {.size = 2});
        }
    }
    m_menu.draw(list.hud);
}

} // namespace sprout
