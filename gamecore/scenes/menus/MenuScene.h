#pragma once

#include "gamecore/replay/Moment.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// The first menu, over two CPUs who fight in silence.
class MenuScene : public Scene {
public:
    explicit MenuScene(Game& game) : m_game(game), m_menu(game) {}

    void enter() override;
    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

private:
    void buildMenu();
    void startShowFight();

    Game& m_game;
    Menu m_menu;
    bool m_offersProject = false;
    Tween<double> m_logoY{400ms, Easing::Out};
    LevelPtr m_level;   ///< Null if the content has no stage.
    Moment m_showFight; ///< Without actors if it has no fighters.
    bool m_waitsForFighters = false;
};

} // namespace sprout
