#include "gamecore/camera/Shakes.h"

namespace sprout {

constexpr std::size_t maxLiveShakes = 16;

void Shakes::start(Id shake, Facing facing, int tick, const Content& content)
{
    if (!content.shakes.find(shake))
        return;
    m_live.push_back({shake, facing, tick});
    if (m_live.size() <= maxLiveShakes)
        return;
    const auto power = [&](const Live& live) {
        const Shake* preset = content.shakes.find(live.shake);
        return preset ? preset->strength * (preset->x + preset->y + preset->roll * 10) : 0;
    };
    m_live.erase(std::ranges::min_element(m_live, {}, power));
}

void Shakes::dropFinished(int tick, const Content& content)
{
    std::erase_if(m_live, [&](const Live& live) {
        const Shake* preset = content.shakes.find(live.shake);
        return !preset || Ticks(tick - live.start) >= preset->duration;
    });
}

ShakeOffset Shakes::offsetAt(int tick, const Content& content) const
{
    ShakeOffset sum;
    for (const Live& live : m_live) {
        if (const Shake* preset = content.shakes.find(live.shake)) {
            const ShakeOffset offset = sampleShake(*preset, Ticks(tick - live.start), std::uint64_t(live.start));
            sum.shift += turned(offset.shift, live.facing);
            sum.roll += offset.roll * sign(live.facing);
        }
    }
    return sum;
}

ShakeOffset combined(const ShakeOffset& a, const ShakeOffset& b, double scale)
{
    return {Box().grown(maxShakeShift).nearest(a.shift + b.shift) * scale,
            std::clamp(a.roll + b.roll, -maxShakeRoll, maxShakeRoll) * scale};
}

} // namespace sprout
