#include "editor/animation/model/Playback.h"

namespace sprout {
namespace {

constexpr Duration longestCatchUp = 250ms;

/// Whether the showing is part of a run from right to left.
bool runsBackwards(const Clip& clip, const Sampler& sampler, const Showing& showing)
{
    if (clip.direction == Direction::Forward || showing.step < clip.introSteps)
        return false;
    return clip.direction == Direction::Reverse ||
           sampler.at(showing.start + clip.steps[showing.step].duration)->step < showing.step;
}

} // namespace

Playhead playheadAt(const Clip& clip, Duration time)
{
    const Sampler sampler(clip);
    const std::optional<Showing> showing = sampler.at(time);
    if (!showing)
        return {};
    const Duration length = std::max(clip.steps[showing->step].duration, Duration(1));
    const double along = std::min(toSeconds(time - showing->start) / toSeconds(length), 1.0);
    return {showing->step, runsBackwards(clip, sampler, *showing) ? 1 - along : along};
}

Playback::Playback(ClipSession& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const Duration now = std::chrono::milliseconds(m_clock.elapsed());
        advance(std::min(now - std::exchange(m_counted, now), longestCatchUp));
    });
    connect(&session, &ClipSession::steered, this, [this] {
        m_scrubbed = {};
        stop();
    });
    connect(&session, &ClipSession::clipChanged, this, [this](bool isAnotherClip) {
        if (m_session.stepCount() == 0)
            stop();
        if (isAnotherClip) {
            m_scrubbed = {};
            restart({});
        }
    });
}

Playhead Playback::playhead() const
{
    if (!isPlaying() || m_session.stepCount() == 0)
        return m_scrubbed.step == m_session.current() ? m_scrubbed : Playhead{m_session.current()};
    return playheadAt(*m_session.clip(), m_animation.time());
}

void Playback::play()
{
    if (isPlaying() || m_session.stepCount() == 0)
        return;
    const Clip& clip = *m_session.clip();
    const Sampler sampler(clip);
    const std::vector<Showing> showings = sampler.beginningIn({}, Duration::max(), clip.steps.size());
    const auto first = std::ranges::find(showings, m_session.current(), &Showing::step);
    const bool isAtEnd =
        first == showings.end() || sampler.isFinished(first->start + m_session.currentStep()->duration);
    restart(isAtEnd ? Duration() : first->start);
    m_scrubbed = {};
    m_counted = {};
    m_clock.start();
    m_timer.start();
    emit playingChanged(true);
}

void Playback::pause()
{
    if (isPlaying())
        scrubTo(playhead());
}

void Playback::stop()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    emit playingChanged(false);
    emit moved();
}

void Playback::scrubTo(Playhead playhead)
{
    stop();
    if (playhead.step < 0)
        return;
    m_scrubbed = playhead;
    m_session.selectSteps({playhead.step}, playhead.step, m_session.part());
    emit moved();
}

void Playback::stepBy(int steps)
{
    if (const int count = m_session.stepCount())
        scrubTo({((playhead().step + steps) % count + count) % count});
}

void Playback::advance(Duration elapsed)
{
    if (!isPlaying())
        return;
    if (m_animation.isFinished())
        return m_rest.advance(elapsed);
    const Clip& clip = *m_session.clip();
    for (const Showing& showing : m_animation.advance(clip, fromMs(toMs(elapsed) * m_speed)))
        fire(clip.steps[showing.step]);
    if (m_animation.isFinished() && !m_repeating)
        pause();
    else
        emit moved();
}

void Playback::restart(Duration time)
{
    m_animation.seek(time);
    m_rest.restart();
}

void Playback::fire(const Step& step) const
{
    if (!m_firing)
        return;
    GameLink& game = m_session.bench().game;
    for (const Event& event : step.events) {
        if (event.kind == EventKind::Sound && event.sound)
            game.playSound(event.sound);
        else if (event.kind == EventKind::Shake && event.shake)
            game.fireShake(event.shake);
    }
}

} // namespace sprout
