#include "editor/canvas/Thumbnail.h"

namespace sprout {

QRect drawnArea(const Frame& frame)
{
    return frame.missing ? QRect({}, frame.size) : frame.trimRect();
}

double thumbnailScale(QSizeF art, QSizeF room)
{
    if (art.isEmpty() || room.isEmpty())
        return 1;
    constexpr double stepsInAHalving = 6;
    const double exact = std::min({room.width() / art.width(), room.height() / art.height(), 4.0});
    return exact >= 1 ? std::floor(exact) : std::exp2(std::floor(std::log2(exact) * stepsInAHalving) / stepsInAHalving);
}

} // namespace sprout
