#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace sprout {

using namespace std::chrono_literals;

/// Whole 1/3000 s, which holds both a millisecond and a tick exactly.
using Duration = std::chrono::duration<std::int64_t, std::ratio<1, 3000>>;
/// Steps of the simulation.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 60>>;

inline constexpr int ticksPerSecond = 60;
inline constexpr Duration oneTick = Ticks(1);
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

constexpr double toSeconds(Duration time)
{
    return std::chrono::duration<double>(time).count();
}
constexpr double toMs(Duration time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}
constexpr double toTicks(Duration time)
{
    return double(time.count()) / double(oneTick.count());
}
inline Duration fromMs(double ms)
{
    return Duration(std::llround(ms * double(Duration(1ms).count())));
}
inline Duration fromTicks(double ticks)
{
    return Duration(std::llround(ticks * double(oneTick.count())));
}

} // namespace sprout
