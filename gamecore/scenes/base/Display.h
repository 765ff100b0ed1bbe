#pragma once

#include "gamecore/base/Timer.h"
#include "gamecore/render/fight/Fight.h"
#include "gamecore/scenes/base/ContentSource.h"
#include "gamecore/scenes/base/Settings.h"

namespace sprout {

/// How every scene is shown, and what is shown over them all.
class Display {
public:
    Display(const ContentSource& source, const Settings& settings) : m_source(source), m_settings(settings) {}

    void tick();
    void draw(DrawLayer& hud, bool isOverFight) const;

    /// Shakes whatever scene is showing.
    void fireShake(Id shake);
    /// Shows a line of text for a few seconds.
    void announce(const QString& text);

    ViewOptions options() const;
    /// Since the game began, for scenes that only idle.
    Duration time() const { return Ticks(m_tick); }

    bool showsBoxes = false;
    bool showsTrails = true;
    double framesPerSecond = 0; ///< Shown with the boxes.

private:
    const ContentSource& m_source;
    const Settings& m_settings;
    Camera m_camera; ///< Its shake is added to that of the scene's own.
    QString m_announcement;
    Timer m_announcementTimer{4s, Timer::Mode::Once, [this] { m_announcement.clear(); }};
    int m_tick = 0;
};

} // namespace sprout
