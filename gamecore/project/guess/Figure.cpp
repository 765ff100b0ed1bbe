#include "gamecore/project/guess/Figure.h"

#include <numeric>

namespace sprout {

Box bodyIn(const Frame& frame)
{
    const QImage& image = frame.pixels;
    if (image.isNull())
        return Box::of(QRect({}, frame.size.expandedTo({2, 2})));
    constexpr int rowsSampled = 64;
    std::vector<std::int64_t> massUpTo(std::size_t(image.width()));
    for (int y = 0; y < image.height(); y += image.height() / rowsSampled + 1) {
        for (int x = 0; x < image.width(); ++x)
            massUpTo[x] += qAlpha(image.pixel(x, y));
    }
    std::partial_sum(massUpTo.begin(), massUpTo.end(), massUpTo.begin());
    const std::int64_t outskirts = massUpTo.back() / 12;
    const auto left = std::ranges::upper_bound(massUpTo, outskirts) - massUpTo.begin();
    const auto right = std::ranges::lower_bound(massUpTo, massUpTo.back() - outskirts) - massUpTo.begin() + 1;
    // An even width puts the feet between two pixels, where mirroring does not shift the art.
    const auto width = std::max<std::ptrdiff_t>(2, (right - left + 1) / 2 * 2);
    return {double(frame.offset.x() + left), double(frame.offset.y()), double(width), double(image.height())};
}

double fighterScaleFor(const Box& body)
{
    constexpr double usualHeight = 96;
    const double exact = usualHeight / std::max(body.height, body.width * 0.7);
    return std::clamp(exact > 0.75 ? std::round(exact) : std::round(exact * 100) / 100, 0.01, 16.0);
}

} // namespace sprout
