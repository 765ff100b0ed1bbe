#include "gamecore/scenes/menus/LoadingScene.h"

#include "gamecore/base/Easing.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Interface.h"
#include "gamecore/scenes/Game.h"

namespace sprout {

void LoadingScene::enter()
{
    m_shown = m_game.loading();
    m_skipped = false;
}

void LoadingScene::input(const SceneInput& input)
{
    m_skipped |= !input.keys.pressed().empty() || input.pointer.pressed;
}

void LoadingScene::update()
{
    m_shown = approach(m_shown, m_game.isLoaded() ? 1 : m_game.loading(), 0.5);
    const bool isDone = m_game.isLoaded() && (m_skipped || m_shown >= 1);
    SceneManager& scenes = m_game.scenes();
    if (scenes.bottom() == SceneId::Loading && (m_game.isLoaded() ? isDone : m_game.snapshot() != nullptr))
        scenes.goTo(SceneId::Menu);
    else if (isDone)
        scenes.pop();
}

void LoadingScene::draw(DrawList& list) const
{
    list.hud.fill(stageRect, ui::panel);
    list.hud.picture(interfacePicture("logo"), {stageRect.width() / 2, 300});
    drawBar(list.hud, {.rect = {440, 460, 400, 24}, .share = m_shown, .colour = ui::good});
}

} // namespace sprout
