#pragma once

#include "gamecore/formats/SideFile.h"

namespace sprout {

/// A packed sprite, ready to be described in some format.
struct Sheets {
    const Sprite& sprite;
    const ExportRecord& record;
    std::vector<QSize> pageSizes;
    QStringList clipNames;
    std::vector<std::vector<int>> framesOnPage;
    std::vector<std::vector<std::size_t>> clipsOnPage; ///< Those that lie wholly on it.
    /// For each frame, the pivot of its first step. None if every pivot is the default.
    std::vector<Vector2> pivots;
    /// For each frame, the time of its first step.
    std::vector<Duration> durations;

    const Frame& frame(int index) const { return sprite.atlas->frames[std::size_t(index)]; }
    const Placement& placement(int index) const { return record.placements[std::size_t(index)]; }
    bool isTrimmed(int index) const { return placement(index).rect.size() != frame(index).size; }
};

// A data file for one page.
QByteArray asepriteJson(const Sheets& sheets, int page);
QByteArray texturePackerJson(const Sheets& sheets, int page);
QByteArray sparrowXml(const Sheets& sheets, int page);

// One data file for all pages.
QByteArray gdxAtlas(const Sheets& sheets);
QByteArray godotSpriteFrames(const Sheets& sheets);

} // namespace sprout
