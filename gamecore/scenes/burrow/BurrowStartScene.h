#pragma once

#include "gamecore/scenes/base/Roster.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/burrow/SeedDial.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// Picks the fighter and the seed for a run.
class BurrowStartScene : public Scene {
public:
    /// It changes `fighter`, and gives `dig` the seed.
    BurrowStartScene(const SceneContext& context, Id& fighter, const std::function<void(std::uint64_t)>& dig,
                     const Exit& back);

    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    static constexpr int menuX = 900;

    void changeFighter(int way) { std::ignore = cycleFighter(m_fighter, way, m_context.content()); }

    const SceneContext& m_context;
    Id& m_fighter;
    Menu m_menu;
    SeedDial m_dial{{menuX, 226}};
};

} // namespace sprout
