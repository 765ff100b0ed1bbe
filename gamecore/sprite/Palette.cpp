#include "gamecore/sprite/Palette.h"

#include <span>

namespace sprout {
namespace {

int colourDistance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

} // namespace

QImage Palette::applied(QImage image) const
{
    if (swaps.empty())
        return image;
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), std::size_t(image.width()))) {
            if (qAlpha(pixel) == 0)
                continue;
            const ColourSwap& swap = *std::ranges::min_element(
                swaps, {}, [&](const ColourSwap& each) { return colourDistance(pixel, each.from); });
            if (colourDistance(pixel, swap.from) > tolerance)
                continue;
            const auto shifted = [&](int (*channel)(QRgb)) {
                return std::clamp(channel(pixel) + channel(swap.to) - channel(swap.from), 0, 255);
            };
            pixel = qRgba(shifted(qRed), shifted(qGreen), shifted(qBlue), qAlpha(pixel));
        }
    }
    return image;
}

} // namespace sprout
