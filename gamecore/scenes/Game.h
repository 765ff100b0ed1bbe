#pragma once

#include "gamecore/replay/Session.h"
#include "gamecore/scenes/Flow.h"

namespace sprout {

/// The whole game without a window: give it keys and content, tick it 60 times a second and draw it. It owns what the
/// scenes are handed, and no scene knows of it.
class Game {
public:
    Game(Host& host, Speaker& speaker, const Settings& settings = {});

    void tick();
    DrawList draw() const;

    KeyState& keys() { return m_keys; }
    Pointer& pointer() { return m_pointer; }
    ContentSource& source() { return m_source; }
    Display& display() { return m_display; }
    SoundPlayer& sounds() { return m_sounds; }
    Flow& flow() { return m_flow; }
    const SceneManager& scenes() const { return m_scenes; }
    const Hints& hints() const { return m_hints; }
    const Settings& settings() const { return m_settings; }
    void changeSettings(const Settings& settings);

    /// That of the fight on screen, or null.
    Session* session() const;
    /// Opens Training on the next tick that has content; as `fighter` if one is named.
    void startTraining(Id fighter = {}) { m_trainee = fighter; }
    /// Loops a take of the move in Training, which it opens first if need be.
    void perform(Id fighter, Id move);

private:
    Host& m_host;
    Speaker& m_speaker;
    Settings m_settings;
    Hints m_hints{m_settings.bindings};
    KeyState m_keys;
    Pointer m_pointer;
    ContentSource m_source;
    Display m_display{m_source, m_settings};
    SoundPlayer m_sounds{m_speaker, m_source};
    const SceneContext m_context{m_source, m_settings, m_hints, m_display, m_sounds, m_host};
    SceneManager m_scenes;
    Flow m_flow{m_scenes, m_context, m_source, std::bind_front(&Game::changeSettings, this)};
    std::optional<Id> m_trainee;
    std::optional<std::pair<Id, Id>> m_performance; ///< A fighter and its move, waiting for Training.
};

} // namespace sprout
