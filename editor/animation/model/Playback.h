#pragma once

#include "editor/animation/model/ClipSession.h"
#include "gamecore/base/Timer.h"
#include "gamecore/sprite/Animation.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sprout {

struct Playhead {
    int step = -1;    ///< An index, or -1 if the clip has no steps.
    double along = 0; ///< From 0 at the step's left edge to 1 at its right.
};

/// Where `clip` is when it has played for `time`.
Playhead playheadAt(const Clip& clip, Duration time);

/// Plays the session's clip. While it is paused the playhead is on the current step. Playing leaves the selection
/// alone, so a step can be tuned while the clip loops.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(ClipSession& session, QObject* parent = nullptr);

    Playhead playhead() const;
    bool isPlaying() const { return m_timer.isActive(); }

    /// Starts from the current step.
    void play();
    /// Stops, and selects the step that is showing.
    void pause();
    /// Stops, and goes back to the current step.
    void stop();
    /// Selects a step and puts the playhead within it. No events fire.
    void scrubTo(Playhead playhead);
    /// Selects a step before or after the one showing, wrapping round.
    void stepBy(int steps);

    void setSpeed(double speed) { m_speed = speed; }
    /// Whether a clip that ends starts again after a rest.
    void setRepeating(bool repeating) { m_repeating = repeating; }
    void setFiring(bool firing) { m_firing = firing; }

    /// Moves on by `elapsed` of real time, and fires the sounds and shakes that it passes. A timer calls it while
    /// playing.
    void advance(Duration elapsed);

signals:
    void moved();
    void playingChanged(bool playing);

private:
    void restart(Duration time);
    void fire(const Step& step) const;

    ClipSession& m_session;
    Animation m_animation;
    QTimer m_timer;
    QElapsedTimer m_clock;
    Duration m_counted{};                                            ///< How much of the clock has been played.
    Timer m_rest{500ms, Timer::Mode::Once, [this] { restart({}); }}; ///< Between two plays.
    Playhead m_scrubbed;
    double m_speed = 1;
    bool m_repeating = true;
    bool m_firing = true;
};

} // namespace sprout
