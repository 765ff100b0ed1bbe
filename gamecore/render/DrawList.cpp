#include "gamecore/render/DrawList.h"

#include <QTransform>
#include <ranges>

namespace sprout {

void DrawLayer::outline(const QRect& rect, QRgb colour)
{
    fill({rect.x(), rect.y(), rect.width(), artPixel}, colour);
    fill({rect.x(), rect.y() + rect.height() - artPixel, rect.width(), artPixel}, colour);
    fill({rect.x(), rect.y() + artPixel, artPixel, rect.height() - 2 * artPixel}, colour);
    fill({rect.x() + rect.width() - artPixel, rect.y() + artPixel, artPixel, rect.height() - 2 * artPixel}, colour);
}

void DrawLayer::roundedFill(const QRect& rect, QRgb colour)
{
    fill({rect.x() + artPixel, rect.y(), rect.width() - 2 * artPixel, artPixel}, colour);
    fill(rect.adjusted(0, artPixel, 0, -artPixel), colour);
    fill({rect.x() + artPixel, rect.y() + rect.height() - artPixel, rect.width() - 2 * artPixel, artPixel}, colour);
}

std::optional<Origin> DrawList::pick(QPoint point) const
{
    const QPoint middle(stageRect.width() / 2, stageRect.height() / 2);
    const QPoint unrolled = QTransform().rotate(-roll).map(point - middle) + middle;
    std::optional<Origin> nearMiss;
    for (const Pickable& each : pickables | std::views::reverse) {
        const QPoint inImage = unrolled - each.topLeft;
        if (!each.image.valid(inImage))
            continue;
        if (qAlpha(each.image.pixel(inImage)) > 0)
            return each.origin;
        if (!nearMiss)
            nearMiss = each.origin;
    }
    return nearMiss;
}

} // namespace sprout
