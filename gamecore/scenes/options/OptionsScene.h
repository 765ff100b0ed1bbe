#pragma once

#include "gamecore/scenes/options/CellGrid.h"

namespace sprout {

struct Option;

/// Every setting but the controls, a row each. It is pushed over a menu, which it hides.
class OptionsScene : public Scene {
public:
    explicit OptionsScene(Game& game);

    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    void adjust(const Option& option, const SceneInput& input, CellGrid::Choice choice);
    void change(const Option& option, int index);
    void restoreDefaults();
    QString help() const;
    void drawOption(DrawLayer& layer, const Option& option, int row) const;

    Game& m_game;
    CellGrid m_grid;
    bool m_asksToRestore = false;
};

} // namespace sprout
