#pragma once

#include "gamecore/replay/History.h"

#include <span>

namespace sprout {

/// A fight with its past: it plays live, can be paused and rewound, and can loop a take. A take is a stretch of the
/// past played again with the recorded buttons and the present content.
class Session {
public:
    explicit Session(const Record& start) : m_history(start), m_content(start.content) {}

    /// Call 60 times a second. Plays as many ticks as the speed asks for, and returns what they sound like.
    std::vector<Cues> update(const Inputs& humans);
    /// Reaches the next tick; and at once a take, or a fight paused at its newest tick.
    void setContent(ContentPtr content);
    /// Goes on from the moment of `record`, keeping the past. It ends a take.
    void cutTo(const Record& record);
    /// Likewise, from the present moment as `change` leaves it.
    void amend(const std::function<void(Moment&)>& change);

    /// What is on screen.
    const Record& shown() const { return track().at(m_position); }
    /// Whether new ticks are being played, rather than old ones looked at.
    bool isLive() const { return !m_paused && !m_take && m_position == m_history.last(); }
    const History& history() const { return m_history; }
    /// The take, or else the history.
    const History& track() const { return m_take ? *m_take : m_history; }

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused) { m_paused = paused; }
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = std::clamp(speed, 0.1, 2.0); }

    int position() const { return m_position; }
    /// Pauses at the nearest position on the track. Playing on from the past drops what came after it.
    void seek(int position);
    /// Pauses one tick later, playing a new one at the end of the history and going round at the end of a take.
    void stepForward();
    void stepBack();

    const History* take() const { return m_take ? &*m_take : nullptr; }
    /// Loops from `in` to `out`. Past the end of the history no button is held.
    void startTake(int in, int out);
    /// Goes on from `start` with these buttons for everyone, and loops that. Afterwards the fight is as it was. A
    /// performance that is looping gives way to it, in the history too.
    void perform(const Record& start, std::span<const Inputs> buttons);
    bool isPerforming() const { return m_take && m_isPerformance; }
    /// Takes the last hit up to the present position or the end of the take, from before its attack began. Nothing if
    /// there is none.
    std::optional<HitCue> takeLastHit();
    /// Returns to the newest tick of the history, which the take left as it was.
    void endTake();

private:
    void playTick();
    void simulateTake(int in, int out);

    History m_history;
    std::optional<History> m_take;
    bool m_isPerformance = false; ///< The take.
    ContentPtr m_content;
    int m_position = 0;
    bool m_paused = false;
    double m_speed = 1;
    double m_owed = 0; ///< The part of a tick that is due.
    Inputs m_humans;   ///< Presses wait here for the next tick, which in slow motion is several updates away.
};

} // namespace sprout
