#include "gamecore/formats/image/Png.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Pixels.h"

#include <QScopeGuard>
#include <libdeflate.h>
#include <png.h>

namespace sprout {
namespace {

int readPngNumber(ByteReader& chunk)
{
    return int(std::min<quint32>(chunk.big<quint32>(), 1 << 30));
}

Patch readFrameControl(ByteReader& chunk, const QRect& canvas)
{
    chunk.take(4);
    const QSize size = readPngSize(chunk);
    Patch frame{.rect = {QPoint{readPngNumber(chunk), readPngNumber(chunk)}, size}};
    if (!canvas.contains(frame.rect))
        fail(tr("is a damaged APNG: a frame lies outside the picture"));
    const int numerator = chunk.big<quint16>();
    const int denominator = chunk.big<quint16>();
    frame.delay = std::min<Duration>(fromMs(1000.0 * numerator / (denominator ? denominator : 100)), 1h);
    frame.dispose = Patch::Dispose(std::min(chunk.byte(), int(Patch::Dispose::Restore)));
    frame.blends = chunk.byte() != 0;
    return frame;
}

void appendBigEndian(QByteArray& bytes, quint32 number)
{
    const quint32_be big(number);
    bytes.append(reinterpret_cast<const char*>(&big), sizeof big);
}

struct LibpngJob {
    QByteArrayView rest;
    QByteArray error;
};

void readForLibpng(png_structp png, png_bytep into, std::size_t count)
{
    QByteArrayView& rest = static_cast<LibpngJob*>(png_get_io_ptr(png))->rest;
    if (count > std::size_t(rest.size()))
        png_error(png, "not enough data");
    std::memcpy(into, rest.data(), count);
    rest = rest.sliced(qsizetype(count));
}

[[noreturn]] void noteLibpngError(png_structp png, png_const_charp message)
{
    static_cast<LibpngJob*>(png_get_error_ptr(png))->error = message;
    png_longjmp(png, 1);
}

/// libpng leaves by longjmp(), so nothing here may have a destructor. Its simpler interface would spare us that, but
/// garbles interlaced 16-bit files.
bool runLibpng(png_structp png, png_infop info, QImage& image, bool isIndexed, Progress& progress)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    if (isIndexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        constexpr bool isLittleEndian = Q_BYTE_ORDER == Q_LITTLE_ENDIAN;
        png_set_add_alpha(png, 0xff, isLittleEndian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        (isLittleEndian ? png_set_bgr : png_set_swap_alpha)(png);
    }
    const int rows = png_set_interlace_handling(png) * image.height();
    png_read_update_info(png, info);
    for (int row = 0; row < rows; ++row) {
        progress.report(row, rows);
        png_read_row(png, image.scanLine(row % image.height()), nullptr);
    }
    return true;
}

/// Each row begins with its pixels' indices, a byte each. One past the file's palette is black. This is several times
/// faster than having libpng do it.
void lookUpColours(QImage& image, const PngFile& file)
{
    std::array<QRgb, 256> table{};
    table.fill(qRgb(0, 0, 0));
    for (qsizetype i = 0; i < std::min<qsizetype>(file.palette.size() / 3, std::ssize(table)); ++i) {
        const QByteArrayView colour = file.palette.sliced(3 * i);
        table[i] = qRgba(colour[0], colour[1], colour[2], i < file.transparency.size() ? file.transparency[i] : 255);
    }
    for (int y = 0; y < image.height(); ++y) {
        QRgb* row = writableRow(image, y);
        for (int x = image.width(); x-- > 0;)
            row[x] = table[reinterpret_cast<const uchar*>(row)[x]];
    }
}

} // namespace

QSize readPngSize(ByteReader& chunk)
{
    const QSize size{readPngNumber(chunk), readPngNumber(chunk)};
    checkImageSize(size);
    if (size.isEmpty())
        fail(tr("is a damaged PNG: a picture has no size"));
    return size;
}

PngFile parsePng(QByteArrayView bytes)
{
    ByteReader reader(bytes);
    reader.take(pngSignature.size());
    PngFile file;
    bool isAnimated = false;
    while (true) {
        const quint32 length = reader.big<quint32>();
        const QLatin1String type(reader.take(4));
        if (type == u"IEND")
            break;
        ByteReader chunk(reader.take(length));
        reader.take(4);
        if (file.pixelFormat.isEmpty() != (type == u"IHDR"))
            fail(tr("is a damaged PNG: its header is out of place"));
        if (type == u"IHDR") {
            file.still.rect = {{}, readPngSize(chunk)};
            file.pixelFormat = chunk.take(5);
        } else if (type == u"PLTE") {
            file.palette = chunk.rest();
        } else if (type == u"tRNS") {
            file.transparency = chunk.rest();
        } else if (type == u"eXIf") {
            file.exif = chunk.rest();
        } else if (type == u"IDAT") {
            file.still.data.push_back(chunk.rest());
            if (!file.frames.empty())
                file.frames.back().data.push_back(chunk.rest());
        } else if (type == u"acTL" && file.still.data.empty()) {
            isAnimated = true;
            chunk.take(4);
            file.plays = std::min(readPngNumber(chunk), 65535);
        } else if (type == u"fcTL" && isAnimated) {
            file.frames.push_back(readFrameControl(chunk, file.still.rect));
            checkFrameCount(std::ssize(file.frames));
        } else if (type == u"fdAT" && !file.frames.empty()) {
            chunk.take(4);
            file.frames.back().data.push_back(chunk.rest());
        }
    }
    if (file.still.data.empty())
        fail(tr("is a damaged PNG: it has no pixels"));
    return file;
}

QImage decodePng(const PngFile& file, const Patch& picture, Progress* progress)
{
    // libpng is handed only the chunks that make pixels, so colour profiles neither change them nor cause warnings.
    QByteArray bare = beginPng(picture.rect.size(), file.pixelFormat);
    if (!file.palette.isEmpty())
        appendPngChunk(bare, "PLTE", file.palette);
    if (!file.transparency.isEmpty())
        appendPngChunk(bare, "tRNS", file.transparency);
    for (const QByteArrayView data : picture.data)
        appendPngChunk(bare, "IDAT", data);
    appendPngChunk(bare, "IEND", {});

    const bool isIndexed = file.pixelFormat[1] == PNG_COLOR_TYPE_PALETTE;
    QImage image = newImage(picture.rect.size());
    LibpngJob job{bare};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &job, noteLibpngError, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    const auto destroy = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    png_set_read_fn(png, &job, readForLibpng);
    Progress unwatched;
    if (!info || !runLibpng(png, info, image, isIndexed, progress ? *progress : unwatched))
        fail(tr("is a damaged PNG: %1").arg(QLatin1String(job.error)));
    if (isIndexed)
        lookUpColours(image, file);
    return image;
}

void appendPngChunk(QByteArray& file, QByteArrayView type, QByteArrayView data)
{
    appendBigEndian(file, quint32(data.size()));
    const qsizetype start = file.size();
    file.append(type).append(data);
    appendBigEndian(file, libdeflate_crc32(0, file.constData() + start, std::size_t(file.size() - start)));
}

QByteArray beginPng(QSize size, QByteArrayView pixelFormat)
{
    QByteArray header;
    appendBigEndian(header, quint32(size.width()));
    appendBigEndian(header, quint32(size.height()));
    QByteArray file = pngSignature.toByteArray();
    appendPngChunk(file, "IHDR", header.append(pixelFormat));
    return file;
}

} // namespace sprout
