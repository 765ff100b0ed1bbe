#include "gamecore/render/paint/LayerPainter.h"

#include "gamecore/formats/image/Pixels.h"

#include <QPainter>
#include <ranges>

namespace sprout {

constexpr std::uint64_t framesRemembered = 600;
/// Small pictures hide enough to be worth looking into only once the layer is this many pictures deep.
constexpr qint64 crowdDepth = 6;
constexpr qint64 smallArea = 200 * 200;
/// A new scene's silhouettes are made over several frames, about this many pixels in each. The first frame of all
/// makes none: it is waited for, and may be the only one.
constexpr qint64 areaMappedAtOnce = 500'000;

void LayerPainter::prepare(const DrawLayer& layer)
{
    if (++m_frame % framesRemembered == 0)
        std::erase_if(m_known, [&](const auto& entry) { return m_frame - entry.second.lastFrame > framesRemembered; });
    qint64 covered = 0;
    for (const DrawLayer::Item& item : layer.items())
        covered += areaOf(item.rect.size());
    const qint64 smallest = covered > crowdDepth * areaOf(stageRect.size()) ? 0 : smallArea;

    m_layer = &layer;
    m_silhouettes.clear();
    m_areaToMap = m_frame == 1 ? 0 : areaMappedAtOnce;
    for (const DrawLayer::Item& item : layer.items())
        m_silhouettes.push_back(areaOf(item.rect.size()) < smallest || item.image.isNull() ? nullptr
                                                                                           : silhouetteOf(item.image));
}

const Silhouette* LayerPainter::silhouetteOf(const QImage& image)
{
    auto known = m_known.find(image.cacheKey());
    if (known == m_known.end()) {
        if (m_areaToMap <= 0)
            return nullptr;
        m_areaToMap -= areaOf(image.size());
        known = m_known.emplace(image.cacheKey(), Known{Silhouette(image)}).first;
    }
    known->second.lastFrame = m_frame;
    return &known->second.silhouette;
}

void LayerPainter::paint(QPainter& painter, const QRect& band, bool clears) const
{
    const std::vector<DrawLayer::Item>& items = m_layer->items();
    const auto hidesAll = [&](const DrawLayer::Item& item) {
        return item.rect.contains(band) && qAlpha(item.colour) == 255 && !item.image.hasAlphaChannel();
    };
    Occlusion occlusion(band);
    std::vector<std::pair<const DrawLayer::Item*, QRect>> parts;
    for (std::size_t index = items.size(); index-- > 0;) {
        const DrawLayer::Item& item = items[index];
        if (item.rect.bottom() < band.top() || item.rect.top() > band.bottom() || item.rect.right() < band.left() ||
            item.rect.left() > band.right())
            continue;
        if (const Silhouette* silhouette = m_silhouettes[index]) {
            for (const QRect& part : occlusion.visibleParts(*silhouette, item.rect, qAlpha(item.colour) == 255))
                parts.emplace_back(&item, part);
        } else {
            parts.emplace_back(&item, item.rect);
        }
    }

    if (clears && (items.empty() || !hidesAll(items.front())))
        painter.fillRect(band, Qt::black);
    for (const auto& [item, part] : parts | std::views::reverse) {
        if (item->image.isNull()) {
            painter.fillRect(part, QColor::fromRgba(item->colour));
        } else if (!part.isEmpty()) { // To QPainter an empty part means the whole image.
            const bool isFaded = qAlpha(item->colour) < 255;
            if (isFaded)
                painter.setOpacity(qAlpha(item->colour) / 255.0);
            painter.drawImage(part.topLeft(), item->image, part.translated(-item->rect.topLeft()));
            if (isFaded)
                painter.setOpacity(1);
        }
    }
}

} // namespace sprout
