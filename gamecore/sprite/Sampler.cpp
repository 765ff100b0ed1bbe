#include "gamecore/sprite/Sampler.h"

namespace sprout {

Sampler::Sampler(const Clip& clip) : m_clip(&clip)
{
    const int count = int(clip.steps.size());
    if (count == 0)
        return;
    m_intro = std::clamp(clip.introSteps, 0, count - 1);
    m_body = count - m_intro;
    const bool bounces =
        m_body > 1 && (clip.direction == Direction::PingPong || clip.direction == Direction::PingPongReverse);
    m_period = bounces ? 2 * m_body - 2 : m_body;
    m_introLength = sum(0, m_intro);
    m_cycleLength = sum(m_intro, m_period);
    m_endless = clip.repeat == 0 && m_cycleLength > Duration();

    const std::int64_t repeat = clip.repeat;
    const std::int64_t showings = repeat == 0 ? m_period : bounces ? 1 + repeat * (m_body - 1) : repeat * m_body;
    m_passShowings = m_intro + showings;
    m_length = m_introLength + showings / m_period * m_cycleLength + sum(m_intro, showings % m_period);
}

std::optional<Showing> Sampler::at(Duration time) const
{
    if (m_passShowings == 0)
        return std::nullopt;
    time = std::max(time, Duration());
    if (isFinished(time))
        return showingAt({m_passShowings - 1, m_length - durationAt(m_passShowings - 1)});
    Cursor cursor = startOfCycleAt(time);
    while (cursor.start + durationAt(cursor.position) <= time)
        advance(cursor);
    return showingAt(cursor);
}

std::vector<Showing> Sampler::beginningIn(Duration from, Duration to, std::size_t limit) const
{
    std::vector<Showing> showings;
    if (!m_endless && from > m_length)
        return showings;
    // Steps of no length at the end of a cycle begin at the same time as the next cycle.
    for (Cursor cursor = startOfCycleAt(from - Duration(1));
         (m_endless || cursor.position < m_passShowings) && cursor.start < to && showings.size() < limit;
         advance(cursor)) {
        if (cursor.start >= from)
            showings.push_back(showingAt(cursor));
    }
    return showings;
}

std::vector<Showing> Sampler::onePass() const
{
    return beginningIn({}, Duration::max(), std::size_t(m_passShowings));
}

int Sampler::stepAt(std::int64_t position) const
{
    if (position < m_intro)
        return int(position);
    const std::int64_t offset = position - m_intro;
    const int phase = int(offset < m_period ? offset : offset % m_period); // Division is slow, and seldom needed.
    const int along = phase < m_body ? phase : m_period - phase;
    const bool backwards = m_clip->direction == Direction::Reverse || m_clip->direction == Direction::PingPongReverse;
    return m_intro + (backwards ? m_body - 1 - along : along);
}

Duration Sampler::durationAt(std::int64_t position) const
{
    return m_clip->steps[std::size_t(stepAt(position))].duration;
}

Duration Sampler::sum(std::int64_t first, std::int64_t count) const
{
    Duration total{};
    for (std::int64_t position = first; position < first + count; ++position)
        total += durationAt(position);
    return total;
}

Sampler::Cursor Sampler::startOfCycleAt(Duration time) const
{
    if (time < m_introLength || m_cycleLength == Duration())
        return {};
    const std::int64_t cycle = (time - m_introLength) / m_cycleLength;
    return {m_intro + cycle * m_period, m_introLength + cycle * m_cycleLength};
}

Showing Sampler::showingAt(Cursor cursor) const
{
    return {stepAt(cursor.position), std::max<std::int64_t>(cursor.position - m_intro, 0) / m_period, cursor.start};
}

void Sampler::advance(Cursor& cursor) const
{
    cursor.start += durationAt(cursor.position++);
}

} // namespace sprout
