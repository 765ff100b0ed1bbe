#pragma once

namespace sprout {

/// Stores `value` in `place`, and says whether that changed it.
template <class T>
bool assignIfChanged(T& place, const T& value)
{
    const bool differs = place != value;
    place = value;
    return differs;
}

} // namespace sprout
