#pragma once

#include "gamecore/formats/Export.h"

namespace sprout {

/// A sprite as its side file records it.
struct Exported {
    ExportFormat format = ExportFormat::Png;
    int version = 0;
    Sprite sprite;           ///< Without pixels, and with its frames named as in the export.
    QStringList sourceNames; ///< For each frame.
    std::vector<int> pages;  ///< For each frame.
};

/// The sprite on `found`, which is what the export's own files say now. If nobody has changed them, it is the sprite
/// that was exported. Otherwise their frames, tags, times and pivots win, and the rest is carried over as in a repaint.
Sprite mergeWithExport(Exported exported, const Atlas& found);

} // namespace sprout
