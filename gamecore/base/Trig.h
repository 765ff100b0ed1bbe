#pragma once

#include "gamecore/base/Vector2.h"

#include <numbers>

namespace sprout {

/// The sine of an angle in whole turns, to 1e-7. It is plain arithmetic, because the C library's result differs between
/// machines and the simulation must not.
inline double sinTurns(double turns)
{
    double quarter = turns - std::floor(turns + 0.5);
    if (std::abs(quarter) > 0.25)
        quarter = std::copysign(0.5, quarter) - quarter;
    const double x = quarter * 2 * std::numbers::pi;
    const double square = x * x;
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72 * (1 - square / 110)))));
}

inline double cosTurns(double turns)
{
    return sinTurns(turns + 0.25);
}

/// The unit vector `degrees` above the direction to the right: 90 is straight up.
inline Vector2 directionOf(double degrees)
{
    return {cosTurns(degrees / 360), -sinTurns(degrees / 360)};
}

} // namespace sprout
