#pragma once

#include "gamecore/sprite/ExportPlan.h"

#include <QRect>
#include <vector>

namespace sprout {

struct Arrangement {
    struct Spot {
        int page = 0;
        QPoint position;
    };
    std::vector<Spot> spots; ///< One for each size.
    std::vector<QSize> pages;
};

/// The largest side that a page may have.
int largestPageSide(const PackOptions& options);

/// Places rectangles, none larger than a page, with the options' gap between them but none at the edges.
/// Neighbours with the same number in `runs` stay on one page, if one can hold them.
Arrangement arrange(const std::vector<QSize>& sizes, const std::vector<int>& runs, const PackOptions& options);

} // namespace sprout
