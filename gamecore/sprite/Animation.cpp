#include "gamecore/sprite/Animation.h"

namespace sprout {

std::vector<Showing> Animation::advance(const Clip& clip, Duration elapsed)
{
    if (m_finished)
        return {};
    const Sampler sampler(clip);
    const Duration from = m_time;
    m_finished = sampler.isFinished(from + elapsed);
    m_time = m_finished ? sampler.length() : from + elapsed;
    std::vector<Showing> begun = sampler.beginningIn(from, m_finished ? Duration::max() : m_time);
    if (m_finished && m_onFinished)
        m_onFinished();
    return begun;
}

void Animation::seek(Duration time)
{
    m_time = time;
    m_finished = false;
}

} // namespace sprout
