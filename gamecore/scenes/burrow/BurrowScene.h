#pragma once

#include "gamecore/scenes/fight/FightScene.h"

namespace sprout {

/// A run down through the caves. It keeps the best run in the settings.
class BurrowScene : public FightScene {
public:
    using Ending = std::function<void(const Record&, bool isBest)>;

    BurrowScene(const SceneContext& context, Id fighter, std::uint64_t seed, SettingsChanger change, Exit pause,
                Ending end);

    void update() override;
    void draw(DrawList& list) const override;
    MenuItems pauseItems(const Exit& resume) override;

private:
    Id music() const override { return moment().world.isGameOver() ? Id() : FightScene::music(); }
    void descend();
    void noteDepth(int depth, int ticks);

    SettingsChanger m_changeSettings;
    Ending m_end;
    bool m_isBest = false;
};

} // namespace sprout
