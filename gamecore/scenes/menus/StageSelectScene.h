#pragma once

#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// A menu of the arenas over a live view of the one under the cursor.
class StageSelectScene : public Scene {
public:
    explicit StageSelectScene(Game& game) : m_game(game), m_menu(game) {}

    Result<> prepare() override;
    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    void start(Id stage);

    Game& m_game;
    Menu m_menu;
    std::vector<Id> m_stages; ///< In the order of the menu, whose last item picks one at random.
};

} // namespace sprout
