#include "editor/animation/model/TimeUnit.h"

#include "gamecore/base/Tr.h"

namespace sprout {

QString unitName(TimeUnit unit)
{
    return unit == TimeUnit::Ticks ? tr("ticks") : unit == TimeUnit::Milliseconds ? tr("ms") : tr("fps");
}

TimeUnit spanUnit(TimeUnit unit)
{
    return unit == TimeUnit::FramesPerSecond ? TimeUnit::Milliseconds : unit;
}

double inUnit(Duration time, TimeUnit unit)
{
    if (unit == TimeUnit::FramesPerSecond)
        return time > Duration() ? 1 / toSeconds(time) : 0;
    return unit == TimeUnit::Ticks ? toTicks(time) : toMs(time);
}

Duration fromUnit(double value, TimeUnit unit)
{
    if (unit == TimeUnit::FramesPerSecond)
        return value > 0 ? fromMs(1000 / value) : Duration();
    return unit == TimeUnit::Ticks ? fromTicks(value) : fromMs(value);
}

QString timeNumber(Duration time, TimeUnit unit)
{
    return QString::number(std::round(inUnit(time, unit) * 10) / 10, 'g', 12);
}

QString timeText(Duration time, TimeUnit unit)
{
    return unit == TimeUnit::Ticks && time == oneTick ? tr("1 tick") : timeNumber(time, unit) + u' ' + unitName(unit);
}

Duration snapped(Duration time, TimeUnit unit)
{
    if (unit == TimeUnit::FramesPerSecond)
        return time >= 1s ? std::chrono::round<std::chrono::seconds>(time)
                          : fromUnit(std::round(inUnit(std::max(time, oneTick), unit)), unit);
    const Duration grain = unit == TimeUnit::Ticks ? oneTick : 10ms;
    return std::max(grain, (time + grain / 2) / grain * grain);
}

} // namespace sprout
