#pragma once

#include "gamecore/scenes/base/SceneManager.h"
#include "gamecore/scenes/fight/TrainingScene.h"

namespace sprout {

/// Which scene leads to which, and the choices that last from one to the next. Only this makes scenes. Where the
/// content lacks what a scene needs, the game stays where it is and says why.
class Flow {
public:
    Flow(SceneManager& scenes, const SceneContext& context, ContentSource& source, SettingsChanger changeSettings)
        : m_scenes(scenes), m_context(context), m_source(source), m_changeSettings(std::move(changeSettings))
    {}

    void begin();
    void showMenu();
    void showBurrowStart();
    /// As `fighter`, if one is named.
    void startTraining(Id fighter);
    /// Pauses a fight that is being played, though nobody in it asked, as when the window is left.
    void interruptFight();

private:
    void showSelector();
    void showStageSelect();
    void startMatch(Id stage);
    void showResults(const Moment& end);
    void startRun(std::uint64_t seed);
    void showRunEnd(const Record& end, bool isBest);
    void pause(bool isUnasked);
    void showOptions();

    template <class Kind>
    std::unique_ptr<Scene> make(auto&&... arguments) const
    {
        return std::make_unique<Kind>(m_context, std::forward<decltype(arguments)>(arguments)...);
    }
    /// A callback that calls one of the functions above.
    auto to(auto function, auto... arguments) { return std::bind_front(function, this, arguments...); }
    /// These wrap an exit: in the sound of going back, or in a wait for the loading.
    Exit back(const Exit& exit) const;
    Exit onceLoaded(const Exit& exit);
    bool isReady(const Result<>& choices) const;

    SceneManager& m_scenes;
    const SceneContext& m_context;
    ContentSource& m_source;
    SettingsChanger m_changeSettings;
    const Exit m_close = [this] { m_scenes.pop(); };
    Exit m_restart; ///< Of the fight that was started last.
    MatchSetup m_setup;
    TrainingOptions m_training;
};

} // namespace sprout
