#pragma once

#include "gamecore/scenes/widgets/Menu.h"
#include "gamecore/sim/World.h"

namespace sprout {

/// Victory or defeat, and how the run went.
class BurrowEndScene : public Scene {
public:
    explicit BurrowEndScene(Game& game) : m_game(game), m_menu(game) {}

    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    bool isWon() const { return m_end.winner != noPlayer; }

    Game& m_game;
    Menu m_menu;
    World m_end;
    bool m_isBest = false;
    Duration m_entered{};
};

} // namespace sprout
