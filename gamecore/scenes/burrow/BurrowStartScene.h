#pragma once

#include "gamecore/scenes/burrow/SeedDial.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// Picks the fighter and the seed for a run.
class BurrowStartScene : public Scene {
public:
    explicit BurrowStartScene(Game& game) : m_game(game), m_menu(game) {}

    Result<> prepare() override;
    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    static constexpr int menuX = 900;

    void changeFighter(int way);
    void dig();

    Game& m_game;
    Menu m_menu;
    SeedDial m_dial{{menuX, 226}};
};

} // namespace sprout
