#pragma once

#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// A menu of the arenas over a live view of the one under the cursor.
class StageSelectScene : public Scene {
public:
    StageSelectScene(const SceneContext& context, const std::function<void(Id)>& start, Exit back);

    void input(const SceneInput& input) override { m_menu.input(input); }
    void draw(DrawList& list) const override;

private:
    const SceneContext& m_context;
    std::vector<Id> m_stages; ///< In the order of the menu, whose last item picks one at random.
    Menu m_menu;
};

} // namespace sprout
