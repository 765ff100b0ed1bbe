#pragma once

#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/options/CellGrid.h"

namespace sprout {

struct Option;

/// Every setting but the controls, a row each.
class OptionsScene : public Scene {
public:
    OptionsScene(const SceneContext& context, SettingsChanger change, Exit showControls, Exit back);

    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;

private:
    void adjust(const Option& option, const SceneInput& input, CellGrid::Choice choice);
    void change(const Option& option, int index);
    void restoreDefaults();
    QString help() const;
    void drawOption(DrawLayer& layer, const Option& option, int row) const;

    const SceneContext& m_context;
    SettingsChanger m_changeSettings;
    Exit m_showControls;
    Exit m_back;
    CellGrid m_grid;
    bool m_asksToRestore = false;
};

} // namespace sprout
