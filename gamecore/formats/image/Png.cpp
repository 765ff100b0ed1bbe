#include "gamecore/formats/image/Png.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Pixels.h"

#include <libdeflate.h>
#include <png.h>

namespace sprout {
namespace {

int readPngNumber(ByteReader& chunk)
{
    return int(std::min<quint32>(chunk.big<quint32>(), 1 << 30));
}

PngPicture readFrameControl(ByteReader& chunk, const QRect& canvas)
{
    chunk.take(4);
    const QSize size = readPngSize(chunk);
    PngPicture frame{.rect = {QPoint{readPngNumber(chunk), readPngNumber(chunk)}, size}};
    if (!canvas.contains(frame.rect))
        fail(tr("is a damaged APNG: a frame lies outside the picture"));
    const int numerator = chunk.big<quint16>();
    const int denominator = chunk.big<quint16>();
    frame.delay = std::min<Duration>(fromMs(1000.0 * numerator / (denominator ? denominator : 100)), 1h);
    frame.dispose = PngPicture::Dispose(std::min(chunk.byte(), int(PngPicture::Dispose::Restore)));
    frame.blends = chunk.byte() != 0;
    return frame;
}

void appendBigEndian(QByteArray& bytes, quint32 number)
{
    const quint32_be big(number);
    bytes.append(reinterpret_cast<const char*>(&big), sizeof big);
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

QImage decodePng(const PngFile& file, const PngPicture& picture)
{
    // libpng is handed only the chunks that make pixels, and its simple interface prints nothing.
    QByteArray bare = beginPng(picture.rect.size(), file.pixelFormat);
    if (!file.palette.isEmpty())
        appendPngChunk(bare, "PLTE", file.palette);
    if (!file.transparency.isEmpty())
        appendPngChunk(bare, "tRNS", file.transparency);
    for (const QByteArrayView data : picture.data)
        appendPngChunk(bare, "IDAT", data);
    appendPngChunk(bare, "IEND", {});

    QImage image = newImage(picture.rect.size());
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bare.constData(), std::size_t(bare.size()))) {
        png.format = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&png, nullptr, image.bits(), 0, nullptr))
            return image;
    }
    fail(tr("is a damaged PNG: %1").arg(QLatin1String(png.message)));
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
