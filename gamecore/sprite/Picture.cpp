#include "gamecore/sprite/Picture.h"

#include "gamecore/sprite/PreparedImages.h"

namespace sprout {
namespace {

/// Bounds the memory that an extreme scale can ask for.
constexpr double largestSide = 4096;

const Frame& placeholder()
{
    static const Frame frame = [] {
        QImage checks(8, 8, QImage::Format_ARGB32);
        for (int i = 0; i < 64; ++i)
            checks.setPixel(i % 8, i / 8, (i / 8 + i) % 2 ? 0xb0ff40c8 : 0xb0301838);
        return makeFrame({}, checks);
    }();
    return frame;
}

} // namespace

Picture pictureOf(const Sprite& sprite, const Step& step, const Look& look)
{
    const Frame& frame = sprite.frameOf(step);
    const Frame& shown = frame.missing ? placeholder() : frame;
    if (shown.pixels.isNull())
        return {};

    const Box area = Box::of(frame.missing ? QRect({}, frame.size.expandedTo({16, 16})) : frame.trimRect());
    const double scale =
        std::min(look.scale.value_or(sprite.scale), std::max(1.0, largestSide / std::max(area.width, area.height)));
    const auto place = [&](Vector2 corner) {
        const Vector2 fromPivot = (corner - step.pivot) * scale;
        return QPoint(int(std::floor(fromPivot.x * look.stretch.x + 0.5)),
                      int(std::floor(fromPivot.y * look.stretch.y + 0.5)));
    };
    const QPoint topLeft = place(area.topLeft());
    const QPoint extent = place(area.bottomRight()) - topLeft;
    const QSize size = QSize(extent.x(), extent.y()).expandedTo({1, 1});

    static const Palette ownColours;
    const bool isMirrored = sprite.isMirrored(look.facing);
    return {shown.prepared->get(shown.pixels, {size, isMirrored, look.tint},
                                look.secondPalette ? sprite.secondPalette : ownColours),
            {isMirrored ? -topLeft.x() - size.width() : topLeft.x(), topLeft.y()},
            scale};
}

} // namespace sprout
