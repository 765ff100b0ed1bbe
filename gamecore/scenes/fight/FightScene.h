#pragma once

#include "gamecore/replay/Session.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// A scene that plays a Session, and so can be paused, rewound and tuned.
class FightScene : public Scene {
public:
    explicit FightScene(Game& game) : m_game(game) {}

    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

    /// There is one from the first enter() on, and it outlasts exit() so that the next scene can show the result.
    Session& session() { return *m_session; }
    const Session& session() const { return *m_session; }
    /// What the pause menu offers besides Resume, Restart, Options and Menu.
    virtual std::vector<MenuItem> pauseItems() { return {}; }

protected:
    Game& game() const { return m_game; }
    const Moment& moment() const { return m_session->shown().moment; }
    /// Begins a new session, with no past.
    void start(Moment moment, LevelPtr level);
    /// The song for what is on screen.
    virtual Id music() const;

private:
    void sound(const Cues& cues);

    Game& m_game;
    std::optional<Session> m_session;
    Inputs m_inputs;
};

} // namespace sprout
