#include "gamecore/scenes/fight/PauseScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/widgets/KeyCaps.h"
#include "gamecore/sim/actors/Moves.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace sprout {
namespace {

constexpr int rowPitch = 38;

struct MoveRow {
    QString name;
    QString when;
    std::vector<Button> buttons; ///< For a fighter that faces right.
};

std::vector<Button> keysOf(MoveButton button, Aim aim)
{
    std::vector<Button> keys;
    for (std::size_t key = 0; key < buttonCount; ++key) {
        if (buttonsFor(button, aim, Facing::Right).has(Button(key)))
            keys.push_back(Button(key));
    }
    return keys;
}

/// A few words on what else a move needs.
QString conditionOf(const Move& move, bool isAnywhere, const std::vector<const Clip*>& clips)
{
    const auto holds = [](const Clip* clip) { return std::ranges::any_of(clip->steps, &Step::holdTicks); };
    QStringList words;
    if (!isAnywhere && move.place != Place::Ground)
        words << (move.place == Place::Air ? tr("Air") : tr("Running"));
    if (move.aim == Aim::Back || move.aim == Aim::Side)
        words << (move.aim == Aim::Back ? tr("Back") : tr("Side"));
    if (move.energy > 0)
        words << (move.energy >= fullEnergy ? tr("Full energy") : tr("%1 energy").arg(move.energy));
    if (std::ranges::any_of(clips, holds))
        words << tr("Hold");
    return words.join(u", ");
}

/// Each move, and under it the links of its chain. Twins on the ground and in the air share a row.
std::vector<MoveRow> moveRowsOf(const Fighter& fighter, const Content& content)
{
    const Sprite* sprite = content.sprites.find(fighter.sprite);
    std::vector<MoveRow> rows;
    for (const Move& move : fighter.moves) {
        const auto hasTwin = [&](Place place) {
            return std::ranges::any_of(fighter.moves, [&](const Move& other) {
                return other.place == place && other.clip == move.clip && other.button == move.button &&
                       other.aim == move.aim;
            });
        };
        const bool isAnywhere = move.place != Place::Running && hasTwin(Place::Ground) && hasTwin(Place::Air);
        if (!sprite || !sprite->findClip(move.clip) || (isAnywhere && move.place == Place::Air))
            continue;
        rows.push_back({nameOf(move, sprite),
                        conditionOf(move, isAnywhere, sprite->clipsFrom(move.clip, &Branch::isAutomatic)),
                        keysOf(move.button, move.aim)});
        std::set<Id> listed{move.clip};
        for (const Clip* clip : sprite->clipsFrom(move.clip, &Branch::goesToClip)) {
            for (const Step& step : clip->steps) {
                for (const Branch& branch : step.branches) {
                    if (const Clip* next = sprite->findClip(branch.clip);
                        next && branch.isLink() && listed.insert(next->id).second)
                        rows.push_back({"  " + next->name, tr("then"), keysOf(branch.button, branch.aim)});
                }
            }
        }
    }
    return rows;
}

} // namespace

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
    const auto key = [&](Button button) {
        return m_context.hints.label(m_fight.shown().moment.players[player].seat.device, button);
    };
    std::vector<MoveRow> rows = moveRowsOf(*fighter, content);
    rows.push_back({tr("Dodge, reflect"), {}, {Button::Dodge}});
    // A list too long for the panel turns its pages by itself.
    constexpr int rowsOnAPage = 11;
    const int pages = (int(rows.size()) + rowsOnAPage - 1) / rowsOnAPage;
    const int perPage = (int(rows.size()) + pages - 1) / pages;
    const int page = int(m_context.display.time() / 4s % pages);
    const QRect panel(player % 2 == 0 ? 24 : 836, 130, 420, 134 + perPage * rowPitch);
    drawPanel(layer, panel, ui::players[player]);
    drawPortrait(layer, actor, content, panel.topLeft() + QPoint(58, 58), Facing::Right);
    drawText(layer, fighter->name, panel.topLeft() + QPoint(110, 58),
             {ui::text, Align::Left, 2, pages > 1 ? 230 : 290});
    if (pages > 1)
        drawText(layer, tr("%1/%2").arg(page + 1).arg(pages), {panel.right() - 21, panel.y() + 58},
                 {ui::dim, Align::Right});
    for (int y = panel.y() + 130;
         const MoveRow& row : rows | std::views::drop(page * perPage) | std::views::take(perPage)) {
        KeyPrompt prompt{row.when};
        std::ranges::transform(row.buttons, std::back_inserter(prompt.keys), key);
        drawText(layer, row.name, {panel.x() + 22, y}, {ui::text, Align::Left, 1, 190});
        drawKeyPrompts(layer, {prompt}, {panel.right() - 21, y}, ui::dim, Align::Right);
        y += rowPitch;
    }
}

} // namespace sprout
