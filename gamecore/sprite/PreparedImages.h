#pragma once

#include "gamecore/sprite/Palette.h"

#include <memory>
#include <mutex>

namespace sprout {

/// The ways in which one frame has lately been drawn, each premultiplied, scaled and mirrored once so that drawing is
/// a plain copy. All frames share one budget of memory, and the oldest images give way. Any thread may use it.
class PreparedImages {
public:
    struct Recipe {
        QSize size;
        bool mirrored = false;
        QRgb tint = 0; ///< Laid over the visible pixels, as strongly as its alpha says.

        bool operator==(const Recipe&) const = default;
    };

    /// `pixels` must be the same on every call.
    QImage get(const QImage& pixels, const Recipe& recipe, const Palette& palette);

private:
    struct Entry {
        Recipe recipe;
        Palette palette;
        std::weak_ptr<const QImage> image;
    };

    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

} // namespace sprout
