#pragma once

#include "gamecore/replay/Session.h"
#include "gamecore/scenes/base/SceneContext.h"
#include "gamecore/scenes/widgets/Menu.h"

namespace sprout {

/// A scene that plays a Session, and so can be paused, rewound and tuned.
class FightScene : public Scene {
public:
    FightScene(const SceneContext& context, const Record& start, Exit pause)
        : m_context(context), m_session(start), m_pause(std::move(pause))
    {}

    void input(const SceneInput& input) override;
    void update() override;
    void draw(DrawList& list) const override;

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }
    /// What the pause menu offers besides Resume, Restart, Options and Menu.
    virtual MenuItems pauseItems(const Exit& /*resume*/) { return {}; }

protected:
    const SceneContext& context() const { return m_context; }
    const Moment& moment() const { return m_session.shown().moment; }
    /// The song for what is on screen.
    virtual Id music() const;

private:
    void sound(const Cues& cues);

    const SceneContext& m_context;
    Session m_session;
    Exit m_pause;
    Inputs m_inputs;
};

} // namespace sprout
