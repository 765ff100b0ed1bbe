#include "gamecore/formats/aseprite/CelPainter.h"

#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Pixels.h"

#include <libdeflate.h>

namespace sprout::aseprite {
namespace {

QByteArray inflate(QByteArrayView data, std::int64_t size)
{
    // No stream grows more than this, so a lie about the size is caught before anything is allocated.
    constexpr std::int64_t bestRatio = 1032;
    thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (size <= data.size() * bestRatio) {
        QByteArray bytes(size, Qt::Uninitialized);
        std::size_t used = 0;
        if (libdeflate_zlib_decompress_ex(inflater.get(), data.data(), std::size_t(data.size()), bytes.data(),
                                          std::size_t(size), &used, nullptr) == LIBDEFLATE_SUCCESS)
            return bytes;
    }
    fail(tr("is damaged: compressed pixels cannot be read"));
}

quint32 tileAt(const char* tiles, std::int64_t index, int bytes)
{
    const char* tile = tiles + index * bytes;
    return bytes == 4   ? qFromLittleEndian<quint32>(tile)
           : bytes == 2 ? qFromLittleEndian<quint16>(tile)
                        : quint8(*tile);
}

} // namespace

CelPainter::CelPainter(const File& file, const std::vector<bool>& isShown, AtlasBuilder& builder)
    : m_file(file), m_shared(file.drawings.size())
{
    std::vector<int> uses(file.drawings.size());
    std::vector<std::size_t> shared;
    std::int64_t work = 0;
    for (const Frame& frame : file.frames) {
        for (const auto& [layer, cel] : frame.cels) {
            if (!isShown[std::size_t(layer)])
                continue;
            const std::int64_t own = areaOf(file.drawings[cel.drawing].size);
            work += areaOf(coverOf(cel).size()) + (uses[cel.drawing] == 0 ? own : 0);
            if (++uses[cel.drawing] == 2) {
                builder.reservePixels(own);
                shared.push_back(cel.drawing);
            }
        }
    }
    // Cels are let go once painted, but links could make a small file paint for hours.
    constexpr int layersAtTheLimit = 8;
    checkPixelCount(work / (2 * layersAtTheLimit));

    for (const auto& [id, tileset] : file.tilesets) {
        if (tileset.data.isEmpty()) {
            builder.warn(tr("tileset %1 is kept in another file, so its tiles are left out").arg(id));
            continue;
        }
        const std::int64_t pixels = areaOf(tileset.tile) * tileset.count;
        builder.reservePixels(pixels);
        m_tilePixels[id] = inflate(tileset.data, pixels * file.pixelBytes);
    }
    parallelFor(shared.size(), [&](std::size_t i) { m_shared[shared[i]] = inflated(file.drawings[shared[i]]); });
}

QRect CelPainter::coverOf(const Cel& cel) const
{
    const Drawing& drawing = m_file.drawings[cel.drawing];
    const QSize unit = drawing.tiles ? tilesetOf(cel).tile : QSize(1, 1);
    const QSize size(drawing.size.width() * unit.width(), drawing.size.height() * unit.height());
    return size.isEmpty() ? QRect() : QRect(cel.position, size) & QRect({}, m_file.size);
}

void CelPainter::paint(QImage& canvas, QPoint origin, const Cel& cel, const Frame& frame) const
{
    const QRect area = coverOf(cel);
    if (area.isEmpty())
        return;
    const Layer& layer = m_file.layers[std::size_t(cel.layer)];
    const Drawing& drawing = m_file.drawings[cel.drawing];
    const QByteArray data = m_shared[cel.drawing].isEmpty() ? inflated(drawing) : m_shared[cel.drawing];
    Colours colours = m_file.palettes[frame.palette];
    if (!layer.isBackground)
        colours[std::size_t(m_file.transparentIndex)] = 0;

    std::vector<QRgb> row(std::size_t(area.width()));
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QPoint from = QPoint(area.x(), y) - cel.position;
        if (drawing.tiles)
            gatherTiles(cel, data.constData(), from, row, colours);
        else
            convert(data.constData() + (std::int64_t(from.y()) * drawing.size.width() + from.x()) * m_file.pixelBytes,
                    row, colours);
        blendRow(writableRow(canvas, y - origin.y()) + area.x() - origin.x(), row.data(), area.width(), layer.blendMode,
                 multiply255(cel.opacity, layer.opacity));
    }
}

QByteArray CelPainter::inflated(const Drawing& drawing) const
{
    const std::int64_t size = areaOf(drawing.size) * (drawing.tiles ? drawing.tiles->bytes : m_file.pixelBytes);
    return drawing.isCompressed ? inflate(drawing.data, size) : ByteReader(drawing.data).take(size).toByteArray();
}

const Tileset& CelPainter::tilesetOf(const Cel& cel) const
{
    const Layer& layer = m_file.layers[std::size_t(cel.layer)];
    const auto found = m_file.tilesets.find(layer.tileset);
    if (found == m_file.tilesets.end())
        fail(tr("is damaged: the tileset of layer %1 does not exist").arg(layer.name));
    return found->second;
}

void CelPainter::gatherTiles(const Cel& cel, const char* tiles, QPoint from, std::span<QRgb> row,
                             const Colours& colours) const
{
    std::ranges::fill(row, 0);
    const auto pixels = m_tilePixels.find(m_file.layers[std::size_t(cel.layer)].tileset);
    if (pixels == m_tilePixels.end())
        return;
    const Drawing& drawing = m_file.drawings[cel.drawing];
    const TileFormat& format = *drawing.tiles;
    const Tileset& tileset = tilesetOf(cel);
    const int width = tileset.tile.width();
    const int height = tileset.tile.height();
    for (std::size_t i = 0; i < row.size(); ++i) {
        const int x = from.x() + int(i);
        const quint32 tile =
            tileAt(tiles, std::int64_t(from.y() / height) * drawing.size.width() + x / width, format.bytes);
        const std::int64_t number = tile & format.number;
        QPoint inside(tile & format.flipX ? width - 1 - x % width : x % width,
                      tile & format.flipY ? height - 1 - from.y() % height : from.y() % height);
        if (tile & format.flipDiagonal)
            inside = inside.transposed();
        if (number >= tileset.count || (number == 0 && tileset.isFirstEmpty) || inside.x() >= width ||
            inside.y() >= height)
            continue;
        const std::int64_t index = (number * height + inside.y()) * width + inside.x();
        convert(pixels->second.constData() + index * m_file.pixelBytes, row.subspan(i, 1), colours);
    }
}

void CelPainter::convert(const char* pixels, std::span<QRgb> row, const Colours& colours) const
{
    const auto* bytes = reinterpret_cast<const uchar*>(pixels);
    if (m_file.pixelBytes == 4) {
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = swapRedAndBlue(qFromLittleEndian<quint32>(bytes + 4 * x));
    } else if (m_file.pixelBytes == 2) {
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = qRgba(bytes[2 * x], bytes[2 * x], bytes[2 * x], bytes[2 * x + 1]);
    } else {
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = colours[bytes[x]];
    }
}

} // namespace sprout::aseprite
