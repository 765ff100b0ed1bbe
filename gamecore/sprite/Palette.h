#pragma once

#include <QImage>
#include <vector>

namespace sprout {

struct ColourSwap {
    QRgb from = 0;
    QRgb to = 0;

    bool operator==(const ColourSwap&) const = default;
};

/// A sprite's second set of colours, for mirror matches.
struct Palette {
    std::vector<ColourSwap> swaps;
    /// A colour this near to a swap's `from`, in every channel, shifts along with the nearest one. Pixel art needs
    /// none; smooth art does.
    int tolerance = 0;

    /// Takes and gives ARGB32.
    QImage applied(QImage image) const;
    bool operator==(const Palette&) const = default;
};

} // namespace sprout
