#include "gamecore/scenes/fight/PauseScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/widgets/KeyCaps.h"

namespace sprout {

PauseScene::PauseScene(const SceneContext& context, const Session& fight, const MenuItems& items, Exit resume,
                       bool isUnasked)
    : m_context(context), m_fight(fight), m_resume(std::move(resume)),
      // A long menu stays clear of the title.
      m_menu(context.sounds, items, {stageRect.width() / 2, std::max(400 - int(items.size()) * Menu::pitch / 2, 200)})
{
    context.sounds.play("back");
    if (isUnasked)
        m_menu.waitForCalm();
}

void PauseScene::input(const SceneInput& input)
{
    m_menu.input(input);
    if ((input.menu.back || input.menu.pause) && !m_menu.isWaiting())
        m_resume();
}

void PauseScene::draw(DrawList& list) const
{
    list.hud.fill(stageRect, ui::veil);
    drawText(list.hud, tr("Paused"), {stageRect.width() / 2, 130}, {.colour = ui::gold, .size = 3});
    m_menu.draw(list.hud, m_context.display.time());
    for (std::size_t player = 0; player < m_fight.shown().moment.world.players(); ++player)
        drawMoves(list.hud, player);
}

void PauseScene::drawMoves(DrawLayer& layer, std::size_t player) const
{
    const Content& content = m_context.content();
    const Actor& actor = m_fight.shown().moment.world.actors[player];
    const Fighter* fighter = fighterOf(actor, content);
    if (!fighter)
        return;
    const QRect panel(player % 2 == 0 ? 24 : 836, 176, 420, 400);
    drawPanel(layer, panel, ui::players[player]);
    drawPortrait(layer, actor, content, panel.topLeft() + QPoint(58, 58), Facing::Right);
    drawText(layer, fighter->name, panel.topLeft() + QPoint(110, 58), {ui::text, Align::Left, 2, 290});

    const auto key = [&](Button button) {
        return m_context.hints.label(m_fight.shown().moment.players[player].seat.device, button);
    };
    const QString attack = key(Button::Attack);
    const std::array<std::pair<State, KeyPrompt>, 7> moves{{
        {State::Attack, {{}, {attack}}},
        {State::RunAttack, {tr("Running"), {attack}}},
        {State::DownAttack, {{}, {key(Button::Down), attack}}},
        {State::AirAttack, {tr("In the air"), {attack}}},
        {State::DownAirAttack, {tr("In the air"), {key(Button::Down), attack}}},
        {State::Special, {tr("Full energy"), {key(Button::Special)}}},
        {State::Dodge, {{}, {key(Button::Dodge)}}},
    }};
    for (int y = panel.y() + 130; const auto& [state, keys] : moves) {
        const Clip* clip = content.findClip(clipOfState(*fighter, state, content));
        const QString name = state == State::Dodge ? tr("Dodge, reflect") : clip ? clip->name : QString();
        drawText(layer, name, {panel.x() + 22, y}, {ui::text, Align::Left, 1, 200});
        drawKeyPrompts(layer, {keys}, {panel.right() - 21, std::exchange(y, y + 38)}, ui::dim, Align::Right);
    }
}

} // namespace sprout
