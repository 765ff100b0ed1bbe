#include "gamecore/base/Easing.h"

#include <algorithm>

namespace sprout {

double ease(Easing easing, double progress)
{
    const double done = std::clamp(progress, 0.0, 1.0);
    const double left = 1 - done;
    switch (easing) {
    case Easing::Linear: break;
    case Easing::In: return done * done * done;
    case Easing::Out: return 1 - left * left * left;
    case Easing::InOut: return done * done * (3 - 2 * done);
    case Easing::Overshoot: return 1 - left * left * (2.75 * left - 1.75);
    }
    return done;
}

} // namespace sprout
