#pragma once

#include "gamecore/scenes/fight/FightScene.h"

namespace sprout {

/// Gives the first player a fighter that the content has. Fails if it has none.
Result<> chooseBurrower(Game& game);

/// A run down through the caves, with the first fighter and the seed of the game's setup.
class BurrowScene : public FightScene {
public:
    using FightScene::FightScene;

    Result<> prepare() override { return chooseBurrower(game()); }
    void enter() override;
    void update() override;
    void draw(DrawList& list) const override;
    std::vector<MenuItem> pauseItems() override;

    /// Whether this run has become the best.
    bool isBest() const { return m_isBest; }

protected:
    Id music() const override;

private:
    void descend();
    void noteDepth(int depth, int ticks);

    bool m_isBest = false;
};

} // namespace sprout
