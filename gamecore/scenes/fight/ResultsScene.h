#pragma once

#include "gamecore/replay/Moment.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// The winner of a match, and how it went.
class ResultsScene : public Scene {
public:
    ResultsScene(const SceneContext& context, Moment end, MenuItems items, Exit back);

    void input(const SceneInput& input) override { m_menu.input(input); }
    void draw(DrawList& list) const override;

private:
    const SceneContext& m_context;
    Menu m_menu;
    Moment m_end;
    Duration m_entered = m_context.display.time();
};

} // namespace sprout
