#pragma once

#include "gamecore/render/DrawList.h"
#include "gamecore/render/paint/Occlusion.h"

#include <unordered_map>

class QPainter;

namespace sprout {

/// Paints one layer of each frame with QPainter, leaving out what is hidden behind the layer's own pictures.
class LayerPainter {
public:
    /// Call it once a frame. `layer` must last until it is painted.
    void prepare(const DrawLayer& layer);
    /// Several threads may each paint a band at once. With `clears`, whatever the layer leaves bare is black.
    void paint(QPainter& painter, const QRect& band, bool clears) const;

private:
    struct Known {
        Silhouette silhouette;
        std::uint64_t lastFrame = 0;
    };

    const Silhouette* silhouetteOf(const QImage& image);

    const DrawLayer* m_layer = nullptr;
    std::vector<const Silhouette*> m_silhouettes; ///< One for each item; null if it is simply drawn.
    std::unordered_map<qint64, Known> m_known;    ///< By the image's cache key.
    std::uint64_t m_frame = 0;
    qint64 m_areaToMap = 0; ///< What is left for this frame.
};

} // namespace sprout
