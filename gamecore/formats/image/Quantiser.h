#pragma once

#include <QImage>
#include <vector>

namespace sprout {

struct IndexedPixels {
    std::vector<std::uint8_t> indices; ///< Row by row. 0 is for the pixels that were left out.
    std::vector<QRgb> palette;         ///< Up to 256, of which the first is not a colour.
};

/// Reduces a 32-bit image to 255 colours, or keeps them exactly if it has no more. It leaves out pixels that are less
/// than half opaque, and those that are the same in `unchangedFrom`, unless that is null.
IndexedPixels quantise(const QImage& image, const QImage& unchangedFrom = {});

} // namespace sprout
