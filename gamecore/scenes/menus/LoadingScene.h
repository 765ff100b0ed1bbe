#pragma once

#include "gamecore/scenes/Scene.h"

namespace sprout {

class Game;

/// The logo over a bar that follows the real loading. Any key skips the wait for the bar to catch up. As the first
/// scene it gives way to the menu as soon as that has a stage. Pushed, it closes when everything has loaded.
class LoadingScene : public Scene {
public:
    explicit LoadingScene(Game& game) : m_game(game) {}

    void enter() override;
    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

private:
    Game& m_game;
    double m_shown = 0;
    bool m_skipped = false;
};

} // namespace sprout
