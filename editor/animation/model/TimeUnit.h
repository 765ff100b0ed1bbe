#pragma once

#include "gamecore/base/Time.h"

#include <QString>

namespace sprout {

/// How times are shown. As a rate, a step's time is how many such steps would fill a second.
enum class TimeUnit { Ticks, Milliseconds, FramesPerSecond };

QString unitName(TimeUnit unit);
/// The unit for sums and places in time, which a rate cannot give.
TimeUnit spanUnit(TimeUnit unit);

double inUnit(Duration time, TimeUnit unit);
Duration fromUnit(double value, TimeUnit unit);
/// The number alone, with no more decimals than it needs.
QString timeNumber(Duration time, TimeUnit unit);
QString timeText(Duration time, TimeUnit unit);
/// The nearest time that a drag may give: whole ticks, tens of milliseconds or a whole rate, and never none.
Duration snapped(Duration time, TimeUnit unit);

} // namespace sprout
