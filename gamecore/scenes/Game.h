#pragma once

#include "gamecore/audio/Speaker.h"
#include "gamecore/base/Timer.h"
#include "gamecore/input/Hints.h"
#include "gamecore/render/Fight.h"
#include "gamecore/replay/Session.h"
#include "gamecore/scenes/Host.h"
#include "gamecore/scenes/SceneManager.h"
#include "gamecore/scenes/Settings.h"

namespace sprout {

class FightScene;

/// The whole game without a window: give it keys and content, tick it 60 times a second and draw it. It also holds
/// what its scenes share.
class Game {
public:
    Game(Host& host, Speaker& speaker, const Settings& settings = {});

    void tick();
    DrawList draw() const;
    KeyState& keys() { return m_keys; }
    Pointer& pointer() { return m_pointer; }

    /// How far the loading has come, from 0 to 1.
    double loading() const { return m_loading; }
    void setLoading(double fraction) { m_loading = fraction; }
    /// Lets the menu open over a stage while the rest is still loading.
    void setOpening(ContentPtr stage) { m_opening = std::move(stage); }
    bool isLoaded() const { return m_content != nullptr; }
    /// The first content ends the loading; it is the original game. Later ones reach the next tick.
    void setContent(ContentPtr content);
    /// Plays with `content` in place of that which was set, until called with null.
    void compareWith(ContentPtr content);
    /// The menu names a project and offers the original game instead. Empty for none.
    void setProjectName(const QString& name) { m_projectName = name; }
    const QString& projectName() const { return m_projectName; }
    void playOriginal(bool original);
    bool playsOriginal() const { return m_playsOriginal; }
    /// While loading, the opening stage or null.
    const ContentPtr& snapshot() const;
    const Content& content() const { return *snapshot(); }

    /// Opens Training, once there is content; as `fighter` if one is named.
    void startTraining(Id fighter = {});
    /// Opens the pause menu over a fight that is being played, as when the window is left.
    void pauseFight();
    /// The fight on screen, or null.
    FightScene* fight() const;
    Session* session() const;

    /// Shakes whatever scene is showing.
    void fireShake(Id shake);
    void playSound(Id sound, double pan = 0);
    /// Shows a line of text over the scene for a few seconds.
    void announce(const QString& text);
    /// The frame rate that the Q overlay shows.
    void setFramesPerSecond(double rate) { m_framesPerSecond = rate; }

    SceneManager& scenes() { return m_scenes; }
    Host& host() { return m_host; }
    Speaker& speaker() { return m_speaker; }
    const Settings& settings() const { return m_settings; }
    void changeSettings(const Settings& settings);
    const Hints& hints() const { return m_hints; }
    /// The choices for the next fight.
    MatchSetup& setup() { return m_setup; }
    /// Time since the game began, for scenes that only idle.
    Duration time() const { return Ticks(m_tick); }

    /// With the player's settings and the editor's trial shake.
    ViewOptions view() const;
    void showBoxes(bool on) { m_view.boxes = on; }
    void showTrails(bool on) { m_view.trails = on; }

private:
    void contentChanged();

    Host& m_host;
    Speaker& m_speaker;
    Settings m_settings;
    Hints m_hints{m_settings.bindings};
    KeyState m_keys;
    Pointer m_pointer;
    double m_loading = 0;
    ContentPtr m_opening;
    ContentPtr m_original;
    ContentPtr m_content;
    ContentPtr m_comparison;
    QString m_projectName;
    bool m_playsOriginal = false;
    bool m_wantsTraining = false;
    MatchSetup m_setup;
    ViewOptions m_view;
    Shakes m_trialShakes;
    QString m_announcement;
    Timer m_announcementTimer{4s, Timer::Mode::Once, [this] { m_announcement.clear(); }};
    double m_framesPerSecond = 0;
    int m_tick = 0;
    SceneManager m_scenes;
};

} // namespace sprout
