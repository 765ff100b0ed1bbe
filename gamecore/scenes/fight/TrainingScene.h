#pragma once

#include "gamecore/scenes/fight/FightScene.h"

namespace sprout {

/// A fight without an end against a dummy, with the numbers of each hit on screen.
class TrainingScene : public FightScene {
public:
    using FightScene::FightScene;

    Result<> prepare() override;
    void enter() override;
    void input(const SceneInput& input) override;
    void draw(DrawList& list) const override;
    std::vector<MenuItem> pauseItems() override;

private:
    std::pair<Moment, LevelPtr> freshStart() const;
    /// These keep the past, so it can still be rewound.
    void reset();
    void changeDummy(int way);
    void toggleEnergy();

    Controller m_dummy = Controller::Stands;
    bool m_endlessEnergy = false;
};

} // namespace sprout
