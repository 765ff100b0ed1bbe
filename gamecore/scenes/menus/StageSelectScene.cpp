#include "gamecore/scenes/menus/StageSelectScene.h"

#include "gamecore/base/Tr.h"
#include "gamecore/render/Scenery.h"
#include "gamecore/render/Text.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/Seeds.h"
#include "gamecore/scenes/widgets/MenuScreen.h"

namespace sprout {

StageSelectScene::StageSelectScene(const SceneContext& context, const std::function<void(Id)>& start, Exit back)
    : m_context(context), m_stages(arenas(context.content())), m_menu(context.sounds, {}, {200, 130}, std::move(back))
{
    MenuItems items{MenuItem::button(tr("Random"), [this, start] { start(m_stages[freshSeed() % m_stages.size()]); })};
    for (const Id stage : m_stages)
        items.insert(items.end() - 1,
                     MenuItem::button(context.content().stages.find(stage)->name, [=] { start(stage); }));
    m_menu.setItems(items);
}

void StageSelectScene::draw(DrawList& list) const
{
    const auto index = std::size_t(m_menu.index());
    const Id shown =
        m_stages[index < m_stages.size() ? index : std::size_t(m_context.display.time() / 1s) % m_stages.size()];
    if (const Stage* stage = m_context.content().stages.find(shown)) {
        Viewport viewport(list, m_context.content(), {}, m_context.display.options().shakeWith());
        drawBackdrop(viewport, shown, m_context.display.time());
        drawPlatforms(viewport, stage->platforms, m_context.display.time());
        drawForeground(viewport, shown, m_context.display.time());
    }
    drawText(list.hud, tr("Choose a stage"), {stageRect.width() / 2, 52}, {.colour = ui::gold, .size = 3});
    m_menu.draw(list.hud, m_context.display.time());
    drawHints(list.hud,
              tr("↑ ↓ choose   ·   %1 fight   ·   %2 back").arg(m_context.hints.confirm(), m_context.hints.back()));
}

} // namespace sprout
