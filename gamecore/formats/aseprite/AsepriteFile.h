#pragma once

#include "gamecore/formats/image/Blend.h"
#include "gamecore/formats/read/AsepriteSlices.h"
#include "gamecore/formats/read/AsepriteTags.h"

#include <array>
#include <map>

/// An .aseprite file taken apart, with its pixels still compressed. It points into the file's bytes.
namespace sprout::aseprite {

struct Layer {
    QString name;
    int parent = -1; ///< Index of its group.
    int order = 0;   ///< Its place among the layers that a z-index can take its cels past.
    bool isGroup = false;
    bool isVisible = true; ///< Its own switch; reference layers never are.
    bool isBackground = false;
    BlendMode blendMode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
};

/// How a tile's number and its flips share their bits.
struct TileFormat {
    int bytes = 4;
    quint32 number = 0;
    quint32 flipX = 0;
    quint32 flipY = 0;
    quint32 flipDiagonal = 0;
};

/// The pixels or tiles of a cel, which linked cels share.
struct Drawing {
    QSize size; ///< In tiles if it has them.
    QByteArrayView data;
    bool isCompressed = true;
    std::optional<TileFormat> tiles;
};

struct Cel {
    int layer = 0;
    int zIndex = 0;
    QPoint position;
    int opacity = 255;
    std::size_t drawing = 0;
};

struct Tileset {
    QSize tile;
    std::int64_t count = 0;
    QByteArrayView data; ///< The tiles, one below the other. Empty if they are in another file.
    bool isFirstEmpty = true;
};

using Colours = std::array<QRgb, 256>;

struct Frame {
    Duration duration{};
    std::map<int, Cel> cels; ///< By layer.
    std::size_t palette = 0;
};

struct File {
    QSize size;
    QSize pixelRatio{1, 1}; ///< The shape of a pixel, in its lowest terms.
    int pixelBytes = 4;     ///< 4 for RGBA, 2 for grey and 1 for indexed.
    int transparentIndex = 0;
    bool composesGroups = false; ///< Each group is flattened first, then blended like a layer.
    int groupDepth = 0;          ///< How many levels of groups are flattened apart, each on a canvas of its own.
    std::vector<Layer> layers;   ///< From the bottom up, each group before its children.
    std::vector<Frame> frames;
    std::vector<Drawing> drawings;
    std::vector<Colours> palettes{1};
    std::map<quint32, Tileset> tilesets;
    std::vector<TagRange> tags;
    std::vector<AsepriteSlice> slices;
};

/// Fails on a damaged file, or one past the limits.
File parse(QByteArrayView bytes);

} // namespace sprout::aseprite
