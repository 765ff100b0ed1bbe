#include "gamecore/camera/Camera.h"

namespace sprout {

constexpr std::size_t maxLiveShakes = 16;

void Camera::follow(Vector2 focus, const Box& bounds)
{
    const Vector2 gap = focus - view().centre();
    centreOn(view().centre() + Vector2{gap.x * 0.06, gap.y * 0.11}, bounds);
}

void Camera::shake(Id preset, Facing facing, int tick, const Content& content)
{
    if (!content.shakes.find(preset))
        return;
    shakes.push_back({preset, facing, tick});
    if (shakes.size() <= maxLiveShakes)
        return;
    const auto power = [&](const LiveShake& live) {
        const Shake* found = content.shakes.find(live.shake);
        return found ? found->strength * (found->x + found->y + found->roll * 10) : 0;
    };
    shakes.erase(std::ranges::min_element(shakes, {}, power));
}

void Camera::dropFinishedShakes(int tick, const Content& content)
{
    std::erase_if(shakes, [&](const LiveShake& live) {
        const Shake* preset = content.shakes.find(live.shake);
        return !preset || Ticks(tick - live.start) >= preset->duration;
    });
}

ShakeOffset Camera::shakeAt(int tick, const Content& content) const
{
    ShakeOffset sum;
    for (const LiveShake& live : shakes) {
        if (const Shake* preset = content.shakes.find(live.shake)) {
            const ShakeOffset offset = sampleShake(*preset, Ticks(tick - live.start));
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
