#include "gamecore/project/PackingFields.h"

#include "gamecore/base/Limits.h"
#include "gamecore/content/FieldBuilder.h"

namespace sprout {

const Fields<PackOptions>& packingFields()
{
    constexpr FieldBuilder<PackOptions> field;
    static const Fields<PackOptions> fields{
        field(&PackOptions::gap, {"gap", tr("Gap"), tr("Clear pixels between frames."), tr("px"), 0, 64}),
        field(&PackOptions::extrude,
              {"extrude", tr("Extrude"), tr("Repeats each frame's edge outwards, against seams between tiles."),
               tr("px"), 0, 16}),
        field(&PackOptions::maxSide, {"maxSide", tr("Largest side"), tr("What does not fit goes on further sheets."),
                                      tr("px"), 16, limits::imageSide}),
        field(&PackOptions::powerOfTwo, {"powerOfTwo", tr("Power of two"), tr("Rounds each sheet's sides up.")}),
        field(&PackOptions::trim, {"trim", tr("Trim"), tr("Leaves out the clear border of each frame.")}),
    };
    return fields;
}

} // namespace sprout
