#pragma once

#include "gamecore/base/Limits.h"

#include <QString>

namespace sprout {

struct PackOptions {
    int gap = 2;     ///< Clear pixels between frames.
    int extrude = 0; ///< Each frame's edge pixels are repeated outwards this far, besides the gap.
    int maxSide = limits::imageSide;
    bool powerOfTwo = false;
    bool trim = true;

    bool operator==(const PackOptions&) const = default;
};

/// Where and how a sprite is exported.
struct ExportPlan {
    QString format; ///< The key of an export format.
    QString folder; ///< Absolute in memory.
    PackOptions packing;

    bool operator==(const ExportPlan&) const = default;
};

} // namespace sprout
