#include "gamecore/content/Stage.h"

#include "gamecore/base/Trig.h"

namespace sprout {

Box Platform::boxAt(Duration time) const
{
    if (travel == Vector2{})
        return box;
    const Vector2 shift = travel * (sinTurns(toSeconds(time % period) / toSeconds(period)) / artPixel);
    return box.translated(Vector2{std::round(shift.x), std::round(shift.y)} * artPixel);
}

} // namespace sprout
