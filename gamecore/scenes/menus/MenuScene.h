#pragma once

#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// The first menu, over two CPUs who fight in silence.
class MenuScene : public Scene {
public:
    /// With a project open, it adds an item that switches `source` to the original game. If it `isFirst`, the logo
    /// drops in.
    MenuScene(const SceneContext& context, ContentSource& source, MenuItems items, bool isFirst);

    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

private:
    void followProject();
    void startShowFight();

    const SceneContext& m_context;
    ContentSource& m_source;
    MenuItems m_items;
    Menu m_menu{m_context.sounds, m_items, {stageRect.width() / 2, 312}};
    bool m_offersProject = false;
    Tween<double> m_logoY{400ms, Easing::Out};
    Record m_showFight; ///< Without a level if the content has no stage, and without actors if it has no fighters.
    Timer m_afterFight{3400ms, Timer::Mode::Repeating, [this] { startShowFight(); }};
};

} // namespace sprout
