#pragma once

#include "gamecore/replay/Session.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// Lies over a fight, with a menu and each player's moves.
class PauseScene : public Scene {
public:
    /// If it `isUnasked`, the players are still fighting as it opens.
    PauseScene(const SceneContext& context, const Session& fight, const MenuItems& items, Exit resume, bool isUnasked);

    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;
    bool isSeeThrough() const override { return true; }

private:
    void drawMoves(DrawLayer& layer, std::size_t player) const;

    const SceneContext& m_context;
    const Session& m_fight;
    Exit m_resume;
    Menu m_menu;
};

} // namespace sprout
