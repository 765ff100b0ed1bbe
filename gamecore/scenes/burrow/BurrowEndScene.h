#pragma once

#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// Victory or defeat, and how the run went.
class BurrowEndScene : public Scene {
public:
    BurrowEndScene(const SceneContext& context, const Record& end, bool isBest, MenuItems items, Exit back);

    void input(const SceneInput& input) override { m_menu.input(input); }
    void draw(DrawList& list) const override;

private:
    bool isWon() const { return m_end.run().isFloorWon; }

    const SceneContext& m_context;
    Menu m_menu;
    World m_end;
    std::uint64_t m_seed;
    bool m_isBest;
    Duration m_entered = m_context.display.time();
};

} // namespace sprout
