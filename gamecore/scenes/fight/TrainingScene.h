#pragma once

#include "gamecore/moves/Performance.h"
#include "gamecore/scenes/fight/FightScene.h"

#include <optional>

namespace sprout {

struct TrainingOptions {
    Controller dummy = Controller::Stands;
    bool endlessEnergy = false;
};

/// A fight without an end against a dummy, with the numbers of each hit on screen.
class TrainingScene : public FightScene {
public:
    /// The player can change the options, and the setup's fighters and stage.
    TrainingScene(const SceneContext& context, MatchSetup& setup, TrainingOptions& options, Exit pause);

    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;
    MenuItems pauseItems(const Exit& resume) override;
    /// Loops a take of the fighter's move on the dummy. Its buttons follow edits of the move.
    void perform(Id fighter, Id move);

private:
    struct Performing {
        MatchSetup setup;
        Id move;
        ContentPtr content; ///< That `performance` is of.
        std::optional<Performance> performance;
    };

    void stage(Performing& performing);
    /// These keep the past, so it can still be rewound.
    void reset();
    void changeDummy(int way);
    void toggleEnergy();

    MatchSetup& m_setup;
    TrainingOptions& m_options;
    std::optional<Performing> m_performing;
};

} // namespace sprout
