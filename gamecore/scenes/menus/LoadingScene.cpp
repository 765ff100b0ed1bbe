#include "gamecore/scenes/menus/LoadingScene.h"

#include "gamecore/base/Easing.h"
#include "gamecore/render/Hud.h"
#include "gamecore/render/Interface.h"
#include "gamecore/scenes/Game.h"

namespace sprout {

void LoadingScene::input(const SceneInput& input)
{
    m_skipped |= !input.keys.pressed().empty() || input.pointer.pressed;
}

void LoadingScene::update()
{
    const bool isLoaded = m_game.snapshot() != nullptr;
    m_shown = approach(m_shown, isLoaded ? 1 : m_game.loading().fraction(), 0.5);
    if (isLoaded && (m_skipped || m_shown >= 1))
        m_game.scenes().goTo(SceneId::Menu);
}

void LoadingScene::draw(DrawList& list) const
{
    list.world.fill(stageRect, ui::panel);
    list.hud.picture(interfacePicture("logo"), {stageRect.width() / 2, 300});
    drawBar(list.hud, {.rect = {440, 460, 400, 24}, .share = m_shown, .colour = ui::good});
}

} // namespace sprout
