#pragma once

#include "gamecore/formats/aseprite/AsepriteFile.h"
#include "gamecore/formats/read/AtlasBuilder.h"

namespace sprout::aseprite {

/// Turns cels into pixels. Once made, any thread may use it.
class CelPainter {
public:
    /// Inflates what is used more than once: tilesets, and the drawings of linked cels on the layers that are shown.
    CelPainter(const File& file, const std::vector<bool>& isShown, AtlasBuilder& builder);

    /// The part of the sprite that a cel covers.
    QRect coverOf(const Cel& cel) const;
    /// Blends a cel into a canvas whose top left corner is at `origin` of the sprite, and that holds coverOf() it.
    void paint(QImage& canvas, QPoint origin, const Cel& cel, const Frame& frame) const;

private:
    QByteArray inflated(const Drawing& drawing) const;
    const Tileset& tilesetOf(const Cel& cel) const;
    /// Fills `row` with the pixels of a tilemap cel, starting `from` its top left corner.
    void gatherTiles(const Cel& cel, const char* tiles, QPoint from, std::span<QRgb> row, const Colours& colours) const;
    void convert(const char* pixels, std::span<QRgb> row, const Colours& colours) const;

    const File& m_file;
    std::vector<QByteArray> m_shared; ///< By drawing; empty for those used once.
    std::map<quint32, QByteArray> m_tilePixels;
};

} // namespace sprout::aseprite
