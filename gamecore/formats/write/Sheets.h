#pragma once

#include "gamecore/formats/sidefile/SideFile.h"

namespace sprout {

/// How a step shows its frame.
struct FrameUse {
    int frame = 0;
    Duration duration{};
    Vector2 pivot;

    static FrameUse of(const Step& step) { return {step.frame, step.duration, step.pivot}; }
    bool operator==(const FrameUse&) const = default;
};

/// For each frame, its first step, or else its own values.
std::vector<FrameUse> firstUsesOf(const Sprite& sprite);

/// The steps as the format lists them.
std::vector<const Step*> stepsAsListed(const Clip& clip, ExportFormat format);

/// A packed sprite, ready to be described in some format.
struct Sheets {
    const Sprite& sprite;
    const ExportLayout& layout;
    std::vector<QSize> pageSizes;
    QStringList clipNames;
    std::vector<std::vector<int>> framesOnPage;
    std::vector<std::vector<std::size_t>> clipsOnPage; ///< Those that lie wholly on it.
    std::vector<FrameUse> firstUses;
    bool hasPivots = false; ///< Otherwise each is the default.

    const Frame& frame(int index) const { return sprite.atlas->frames[std::size_t(index)]; }
    const Placement& placement(int index) const { return layout.placements[std::size_t(index)]; }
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
