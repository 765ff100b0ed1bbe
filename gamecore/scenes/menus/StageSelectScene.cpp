#include "gamecore/scenes/menus/StageSelectScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/Game.h"
#include "gamecore/scenes/Roster.h"
#include "gamecore/scenes/Seeds.h"
#include "gamecore/scenes/widgets/Showroom.h"

namespace sprout {

Result<> StageSelectScene::prepare()
{
    return completeSetup(m_game.setup(), m_game.content());
}

void StageSelectScene::enter()
{
    m_stages = arenas(m_game.content());
    std::vector<MenuItem> items;
    items.reserve(m_stages.size() + 1);
    for (const Id stage : m_stages)
        items.push_back(MenuItem::button(m_game.content().stages.find(stage)->name, [this, stage] { start(stage); }));
    items.push_back(MenuItem::button(tr("Random"), [this] { start(m_stages[freshSeed() % m_stages.size()]); }));
    m_menu.reset(std::move(items), {200, 130});
}

void StageSelectScene::input(const SceneInput& input)
{
    m_menu.input(input);
    if (input.menu.back) {
        m_game.playSound("back");
        m_game.scenes().goTo(SceneId::Selector);
    }
}

void StageSelectScene::draw(DrawList& list) const
{
    const auto index = std::size_t(m_menu.index());
    const Id shown = m_stages[index < m_stages.size() ? index : std::size_t(m_game.time() / 1s) % m_stages.size()];
    if (const Stage* stage = m_game.content().stages.find(shown)) {
        Lens lens(list, m_game.content(), {}, m_game.view().shakeWith());
        drawBackdrop(lens, shown, m_game.time());
        drawPlatforms(lens, stage->platforms, m_game.time());
        drawForeground(lens, shown, m_game.time());
    }
    drawText(list.hud, tr("Choose a stage"), {stageRect.width() / 2, 52}, {.colour = ui::gold, .size = 3});
    m_menu.draw(list.hud);
    drawHints(list.hud,
              tr("↑ ↓ choose   ·   %1 fight   ·   %2 back").arg(m_game.hints().confirm(), m_game.hints().back()));
}

void StageSelectScene::start(Id stage)
{
    m_game.setup().stage = stage;
    m_game.scenes().goTo(SceneId::Match);
}

} // namespace sprout
