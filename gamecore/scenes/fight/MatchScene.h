#pragma once

#include "gamecore/scenes/fight/FightScene.h"

namespace sprout {

/// A match, to its end.
class MatchScene : public FightScene {
public:
    using Ending = std::function<void(const Moment&)>;

    MatchScene(const SceneContext& context, const MatchSetup& setup, Exit pause, Ending end)
        : FightScene(context, startOf(setup, context.source.snapshot()), std::move(pause)), m_end(std::move(end))
    {}

    void update() override
    {
        FightScene::update();
        if (session().isLive() && moment().world.isGameOver() && moment().world.phaseAge() >= 170)
            m_end(moment());
    }

private:
    Ending m_end;
};

} // namespace sprout
