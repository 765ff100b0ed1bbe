#include "gamecore/formats/aseprite/AsepriteFile.h"

#include "gamecore/base/Assign.h"
#include "gamecore/base/Limits.h"
#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Pixels.h"

#include <numeric>

namespace sprout::aseprite {
namespace {

enum ChunkType {
    OldPaletteChunk = 0x0004,
    OldSixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

enum CelType { RawCel, LinkedCel, CompressedCel, TilemapCel };

/// Reads the types that the specification names.
class Stream : public ByteReader {
public:
    using ByteReader::ByteReader;

    int word() { return little<quint16>(); }
    quint32 dword() { return little<quint32>(); }
    QSize size() { return QSize{word(), word()}; }
    QString text() { return QString::fromUtf8(take(word())); }
    Vector2 longPoint()
    {
        const auto number = [this] { return double(std::clamp(little<qint32>(), -50'000, 50'000)); };
        return {number(), number()};
    }
    /// A frame or a chunk, whose length counts itself.
    Stream block() { return Stream(take(std::int64_t(dword()) - 4)); }
};

class Parser {
public:
    File parse(Stream stream)
    {
        const int frames = readHeader(Stream(stream.take(128)));
        for (int i = 0; i < frames; ++i) {
            try {
                readFrame(stream.block());
            } catch (Problem& problem) {
                problem.place = tr("frame %1").arg(i);
                throw;
            }
        }
        return std::move(m_file);
    }

private:
    int readHeader(Stream header)
    {
        header.take(4);
        if (header.word() != 0xa5e0)
            fail(tr("is not an Aseprite file"));
        const int frames = header.word();
        checkFrameCount(frames);
        m_file.size = header.size();
        checkImageSize(m_file.size);
        const int depth = header.word();
        if (m_file.size.isEmpty() || (depth != 8 && depth != 16 && depth != 32))
            fail(tr("is damaged: its header states %1 pixels of %2 bits").arg(sizeText(m_file.size)).arg(depth));
        m_file.pixelBytes = depth / 8;
        const quint32 flags = header.dword();
        m_hasLayerOpacity = flags & 1;
        m_file.composesGroups = flags & 2;
        m_defaultMs = header.word();
        header.take(8);
        m_file.transparentIndex = header.byte();
        header.take(5);
        if (const QSize pixel{header.byte(), header.byte()}; !pixel.isEmpty())
            m_file.pixelRatio = pixel / std::gcd(pixel.width(), pixel.height());
        return frames;
    }

    void readFrame(Stream frame)
    {
        if (frame.word() != 0xf1fa)
            fail(tr("is damaged: a frame does not start where it should"));
        const int oldCount = frame.word();
        const int ownMs = frame.word();
        frame.take(2);
        const quint32 count = frame.dword();
        const int ms = ownMs > 0 ? ownMs : m_defaultMs;
        m_file.frames.push_back(
            {.duration = ms > 0 ? fromMs(ms) : defaultFrameDuration, .palette = m_file.palettes.size() - 1});
        m_ownsPalette = false;
        for (quint32 i = count > 0 ? count : quint32(oldCount); i > 0; --i)
            readChunk(frame.block());
    }

    void readChunk(Stream chunk)
    {
        switch (const int type = chunk.word()) {
        case OldPaletteChunk:
        case OldSixBitPaletteChunk: return readOldPalette(chunk, type == OldSixBitPaletteChunk);
        case PaletteChunk: return readPalette(chunk);
        case LayerChunk: return readLayer(chunk);
        case CelChunk: return readCel(chunk);
        case TagsChunk: return readTags(chunk);
        case SliceChunk: return readSlice(chunk);
        case TilesetChunk: return readTileset(chunk);
        default: return;
        }
    }

    /// A palette holds from its frame on.
    void setColour(std::size_t index, QRgb colour)
    {
        if (assignIfChanged(m_ownsPalette, true)) {
            m_file.frames.back().palette = m_file.palettes.size();
            m_file.palettes.push_back(Colours(m_file.palettes.back()));
        }
        if (index < Colours().size())
            m_file.palettes.back()[index] = colour;
    }

    void readOldPalette(Stream& chunk, bool isSixBit)
    {
        if (m_hasNewPalette)
            return;
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += std::size_t(chunk.byte());
            const int stated = chunk.byte();
            for (int i = stated > 0 ? stated : 256; i > 0; --i) {
                std::array rgb{chunk.byte(), chunk.byte(), chunk.byte()};
                for (int& value : rgb)
                    value = isSixBit ? value << 2 | value >> 4 : value;
                setColour(index++, qRgb(rgb[0], rgb[1], rgb[2]));
            }
        }
    }

    void readPalette(Stream& chunk)
    {
        m_hasNewPalette = true;
        chunk.take(4);
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.take(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool hasName = chunk.word() & 1;
            const std::array rgba{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setColour(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (hasName)
                chunk.text();
        }
    }

    void readLayer(Stream& chunk)
    {
        constexpr int visible = 1, background = 8, reference = 64;
        constexpr int groupType = 1, tilemapType = 2;
        const int flags = chunk.word();
        const int type = chunk.word();
        m_openGroups.resize(std::min(m_openGroups.size(), std::size_t(chunk.word())));
        chunk.take(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        Layer layer{.name = chunk.text(),
                    .parent = m_openGroups.empty() ? -1 : m_openGroups.back(),
                    .order = m_layerCounts[m_file.composesGroups && !m_openGroups.empty() ? m_openGroups.back() : -1]++,
                    .isGroup = type == groupType,
                    .isVisible = (flags & (visible | reference)) == visible,
                    .isBackground = (flags & background) != 0,
                    .tileset = type == tilemapType ? chunk.dword() : 0};
        if (!layer.isBackground) {
            layer.blendMode = blendMode <= int(BlendMode::Divide) ? BlendMode(blendMode) : BlendMode::Normal;
            layer.opacity = m_hasLayerOpacity ? opacity : 255;
        }
        if (m_file.composesGroups)
            m_file.groupDepth = std::max(m_file.groupDepth, int(m_openGroups.size()));
        if (layer.isGroup)
            m_openGroups.push_back(int(m_file.layers.size()));
        checkNesting(std::ssize(m_openGroups));
        // A cel's layer is a word, so further layers could hold nothing.
        if (m_file.layers.size() > 0xffff)
            fail(tr("is damaged: it has more than 65536 layers"));
        m_file.layers.push_back(layer);
    }

    void readCel(Stream& chunk)
    {
        Cel cel{.layer = chunk.word(), .drawing = m_file.drawings.size()};
        cel.position = QPoint{chunk.little<qint16>(), chunk.little<qint16>()};
        cel.opacity = chunk.byte();
        const int type = chunk.word();
        cel.zIndex = chunk.little<qint16>();
        chunk.take(5);
        if (cel.layer >= std::ssize(m_file.layers))
            fail(tr("is damaged: a cel is on layer %1, which does not exist").arg(cel.layer));
        if (type > TilemapCel || m_file.layers[std::size_t(cel.layer)].isGroup)
            return;

        if (type == LinkedCel) {
            const auto frame = std::size_t(chunk.word());
            if (frame >= m_file.frames.size() || !m_file.frames[frame].cels.contains(cel.layer))
                fail(tr("is damaged: a cel is linked to one in frame %1 that does not exist").arg(frame));
            cel.drawing = m_file.frames[frame].cels[cel.layer].drawing;
        } else {
            Drawing drawing{.size = chunk.size(), .isCompressed = type != RawCel};
            checkImageSize(drawing.size);
            if (drawing.size.isEmpty())
                return;
            if (type == TilemapCel)
                drawing.tiles = readTileFormat(chunk);
            drawing.data = chunk.rest();
            m_file.drawings.push_back(drawing);
        }
        m_file.frames.back().cels[cel.layer] = cel;
    }

    static TileFormat readTileFormat(Stream& chunk)
    {
        const int bits = chunk.word();
        if (bits != 8 && bits != 16 && bits != 32)
            fail(tr("is damaged: it states tiles of %1 bits").arg(bits));
        const TileFormat format{bits / 8, chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
        chunk.take(10);
        return format;
    }

    void readTags(Stream& chunk)
    {
        const int count = chunk.word();
        chunk.take(8);
        for (int i = 0; i < count; ++i) {
            TagRange range{.first = chunk.word(), .last = chunk.word()};
            const int direction = chunk.byte();
            range.tag.direction =
                direction <= int(Direction::PingPongReverse) ? Direction(direction) : Direction::Forward;
            range.tag.repeat = chunk.word();
            chunk.take(10);
            range.tag.name = chunk.text();
            m_file.tags.push_back(range);
        }
    }

    void readSlice(Stream& chunk)
    {
        const quint32 count = chunk.dword();
        const quint32 flags = chunk.dword();
        chunk.take(4);
        AsepriteSlice slice{chunk.text()};
        for (quint32 i = 0; i < count; ++i) {
            SliceKey key{.frame = int(std::min<quint32>(chunk.dword(), INT_MAX)), .isNinePatch = (flags & 1) != 0};
            const Vector2 corner = chunk.longPoint();
            const Vector2 size = chunk.longPoint();
            key.bounds = {corner.x, corner.y, size.x, size.y};
            chunk.take(key.isNinePatch ? 16 : 0);
            if (flags & 2)
                key.pivot = chunk.longPoint();
            slice.keys.push_back(key);
        }
        m_file.slices.push_back(std::move(slice));
    }

    void readTileset(Stream& chunk)
    {
        constexpr quint32 linksFile = 1, hasTiles = 2, firstIsEmpty = 4;
        Tileset& tileset = m_file.tilesets[chunk.dword()];
        const quint32 flags = chunk.dword();
        tileset.count = chunk.dword();
        tileset.tile = chunk.size();
        checkImageSize(tileset.tile);
        tileset.isFirstEmpty = flags & firstIsEmpty;
        chunk.take(16);
        chunk.text();
        chunk.take(flags & linksFile ? 8 : 0);
        if (flags & hasTiles)
            tileset.data = chunk.take(chunk.dword());
    }

    File m_file;
    std::vector<int> m_openGroups;
    std::map<int, int> m_layerCounts; ///< For each group that is flattened apart, and -1 for the sprite.
    int m_defaultMs = 0;
    bool m_hasLayerOpacity = false;
    bool m_hasNewPalette = false;
    bool m_ownsPalette = false; ///< The present frame has changed a colour.
};

} // namespace

File parse(QByteArrayView bytes)
{
    return Parser().parse(Stream(bytes));
}

} // namespace sprout::aseprite
