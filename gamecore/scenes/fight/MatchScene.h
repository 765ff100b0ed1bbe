#pragma once

#include "gamecore/scenes/fight/FightScene.h"

namespace sprout {

/// A match by the game's setup, which leads to the results.
class MatchScene : public FightScene {
public:
    using FightScene::FightScene;

    Result<> prepare() override;
    void enter() override;
    void update() override;
};

} // namespace sprout
