#pragma once

#include "gamecore/render/Lens.h"
#include "gamecore/scenes/widgets/Clickable.h"
#include "gamecore/sprite/Animation.h"

namespace sprout {

class Game;

/// Each side picks a fighter, and whether a person or a CPU plays it.
class SelectorScene : public Scene {
public:
    explicit SelectorScene(Game& game) : m_game(game) {}

    Result<> prepare() override;
    void enter() override;
    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

private:
    struct Side {
        Animation animation;
        State state = State::Idle; ///< A newly picked fighter shows off its attack once.
        int litArrow = 0;          ///< -1 or 1, while `litTicks` last.
        int litTicks = 0;
    };

    void changeFighter(std::size_t side, int way);
    void changeController(std::size_t side, int way);
    void drawSide(Lens& lens, std::size_t index) const;

    Game& m_game;
    std::array<Side, playerCount> m_sides;
    bool m_swapped = false; ///< Each player's buttons work the other side, so that one pad can set up both.
    Clickable m_mouse;
};

} // namespace sprout
