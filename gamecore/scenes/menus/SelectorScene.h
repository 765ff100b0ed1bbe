#pragma once

#include "gamecore/render/Viewport.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Clickable.h"
#include "gamecore/sprite/Animation.h"

namespace sprout {

/// Each side picks a fighter, and whether a person or a CPU plays it.
class SelectorScene : public Scene {
public:
    /// It changes the first two of `seats`.
    SelectorScene(const SceneContext& context, Seats& seats, Exit goOn, Exit back);

    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

private:
    struct Side {
        Animation animation;
        State state = State::Idle; ///< A newly picked fighter shows off its attack once.
        int litArrow = 0;          ///< -1, 1 or 0.
        Timer light{Ticks(8), Timer::Mode::Once, [this] { litArrow = 0; }};
    };

    void changeFighter(std::size_t side, int way);
    void changeController(std::size_t side, int way);
    void drawSide(Viewport& viewport, std::size_t index) const;

    const SceneContext& m_context;
    Seats& m_seats;
    Exit m_goOn;
    Exit m_back;
    std::array<Side, deviceCount> m_sides;
    bool m_swapped = false; ///< Each player's buttons work the other side, so that one pad can set up both.
    Clickable m_mouse;
};

} // namespace sprout
