#pragma once

#include "gamecore/replay/Moment.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// The winner of the last match, and how it went.
class ResultsScene : public Scene {
public:
    explicit ResultsScene(Game& game) : m_game(game), m_menu(game) {}

    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    Game& m_game;
    Menu m_menu;
    Moment m_end;
    Duration m_entered{};
};

} // namespace sprout
