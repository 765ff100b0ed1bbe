#pragma once

#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// Lies over a fight, with a menu and each player's moves.
class PauseScene : public Scene {
public:
    explicit PauseScene(Game& game) : m_game(game), m_menu(game) {}

    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    void drawMoves(DrawLayer& layer, std::size_t player) const;

    Game& m_game;
    Menu m_menu;
};

} // namespace sprout
