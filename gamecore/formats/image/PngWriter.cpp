#include "gamecore/formats/image/PngWriter.h"

#include "gamecore/formats/image/ColourTable.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"

#include <libdeflate.h>

namespace sprout {
namespace {

// libdeflate is several times faster than the zlib behind libpng, and takes the rows all at once.

/// What each byte is stored as a difference from, numbered as in the file.
enum class RowFilter : char { None, Left, Above };

QByteArray deflateRows(const QByteArray& rows, int level)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    const auto size = std::size_t(rows.size());
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), size)), Qt::Uninitialized);
    packed.truncate(qsizetype(
        libdeflate_zlib_compress(compressor.get(), rows.constData(), size, packed.data(), std::size_t(packed.size()))));
    return packed;
}

/// Subtracts each of the four bytes on its own.
constexpr quint32 subtractBytes(quint32 a, quint32 b)
{
    constexpr quint32 topBits = 0x80808080;
    return ((a | topBits) - (b & ~topBits)) ^ ((a ^ ~b) & topBits);
}

QByteArray filteredRows(const QImage& image, int top, int count, RowFilter filter)
{
    const qsizetype width = image.width();
    QByteArray rows(count * (1 + 4 * width), Qt::Uninitialized);
    char* out = rows.data();
    for (int y = top; y < top + count; ++y, out += 4 * width) {
        const RowFilter used = filter == RowFilter::Above && y == 0 ? RowFilter::None : filter;
        *out++ = char(used);
        const QRgb* row = pixelRow(image, y);
        const qsizetype plain = used == RowFilter::None ? width : used == RowFilter::Left ? 1 : 0;
        const QRgb* base = used == RowFilter::Above ? pixelRow(image, y - 1) : row;
        for (qsizetype x = 0; x < plain; ++x)
            qToLittleEndian(swapRedAndBlue(row[x]), out + 4 * x);
        for (qsizetype x = plain; x < width; ++x)
            qToLittleEndian(swapRedAndBlue(subtractBytes(row[x], base[x - plain])), out + 4 * x);
    }
    return rows;
}

/// Flat art packs best as it is, and gradients as differences, so a few strips are tried each way.
RowFilter chooseFilter(const QImage& image)
{
    constexpr int strips = 4;
    const int rows = std::clamp(image.height() / (8 * strips), 1, 8);
    const auto cost = [&](RowFilter filter) {
        QByteArray sample;
        for (int i = 0; i < strips; ++i)
            sample += filteredRows(image, (image.height() - rows) * (2 * i + 1) / (2 * strips), rows, filter);
        return deflateRows(sample, 1).size();
    };
    const std::array costs{cost(RowFilter::None), cost(RowFilter::Left), cost(RowFilter::Above)};
    return RowFilter(std::ranges::min_element(costs) - costs.begin());
}

/// Nothing if the table fills up.
std::optional<QByteArray> indexedRows(const QImage& image, ColourTable& table)
{
    const int width = image.width();
    QByteArray rows(qsizetype(image.height()) * (1 + width), Qt::Uninitialized);
    char* out = rows.data();
    for (int y = 0; y < image.height(); ++y) {
        *out++ = char(RowFilter::None);
        const QRgb* row = pixelRow(image, y);
        for (int x = 0, index = 0; x < width; ++x) {
            if (x == 0 || row[x] != row[x - 1])
                index = table.indexOf(row[x]);
            if (index == ColourTable::full)
                return std::nullopt;
            *out++ = char(index);
        }
    }
    return rows;
}

} // namespace

QByteArray encodePng(const QImage& image)
{
    ColourTable table(256);
    std::optional<QByteArray> rows = indexedRows(image, table);
    const std::array<char, 5> pixelFormat{8, rows ? '\3' : '\6', 0, 0, 0};
    QByteArray file = beginPng(image.size(), pixelFormat);
    if (rows) {
        QByteArray palette;
        QByteArray alphas;
        for (const QRgb colour : table.colours()) {
            palette.append(char(qRed(colour))).append(char(qGreen(colour))).append(char(qBlue(colour)));
            alphas.append(char(qAlpha(colour)));
        }
        appendPngChunk(file, "PLTE", palette);
        appendPngChunk(file, "tRNS", alphas);
    } else {
        rows = filteredRows(image, 0, image.height(), chooseFilter(image));
    }
    constexpr qsizetype largeBytes = 16 << 20;
    appendPngChunk(file, "IDAT", deflateRows(*rows, rows->size() > largeBytes ? 3 : 6));
    appendPngChunk(file, "IEND", {});
    return file;
}

} // namespace sprout
