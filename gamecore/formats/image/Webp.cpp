#include "gamecore/formats/image/Webp.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"

namespace sprout {
namespace {

int readThreeBytes(ByteReader& chunk)
{
    const int low = chunk.little<quint16>();
    return low | chunk.byte() << 16;
}

QSize readWebpSize(ByteReader& chunk)
{
    const QSize size{readThreeBytes(chunk) + 1, readThreeBytes(chunk) + 1};
    checkImageSize(size);
    return size;
}

Patch readWebpFrame(ByteReader& chunk, QSize canvas)
{
    const QPoint position{2 * readThreeBytes(chunk), 2 * readThreeBytes(chunk)};
    Patch frame{.rect = {position, readWebpSize(chunk)}};
    if (!QRect({}, canvas).contains(frame.rect))
        fail(tr("is a damaged WebP: a frame lies outside the picture"));
    frame.delay = std::min<Duration>(fromMs(readThreeBytes(chunk)), 1h);
    const int flags = chunk.byte();
    frame.dispose = flags & 1 ? Patch::Dispose::Clear : Patch::Dispose::Keep;
    frame.blends = (flags & 2) == 0;
    frame.data = {chunk.rest()};
    return frame;
}

QByteArray lowBytesOf(qsizetype number, int count)
{
    const auto little = quint32_le(quint32(number));
    return {reinterpret_cast<const char*>(&little), count};
}

QImage decodeWebp(const Patch& frame)
{
    // The frame becomes a still file, which Qt reads well.
    constexpr int hasAlpha = 0x10;
    QByteArray body = "WEBPVP8X" + lowBytesOf(10, 4) + lowBytesOf(hasAlpha, 4) + lowBytesOf(frame.rect.width() - 1, 3) +
                      lowBytesOf(frame.rect.height() - 1, 3);
    body.append(frame.data.front()).append(body.size() % 2, '\0');
    return decodeImage("RIFF" + lowBytesOf(body.size(), 4) + body, {});
}

} // namespace

bool isWebp(const QByteArray& bytes)
{
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP";
}

PatchFile parseWebp(QByteArrayView bytes)
{
    ByteReader riff(bytes);
    riff.take(4);
    ByteReader chunks(riff.take(riff.little<quint32>()));
    chunks.take(4);
    PatchFile file{.decode = decodeWebp};
    while (chunks.rest().size() >= 8) {
        const QLatin1String type(chunks.take(4));
        const auto length = chunks.little<quint32>();
        ByteReader chunk(chunks.take(length));
        chunks.take(chunks.rest().isEmpty() ? 0 : length % 2);
        if (type == u"VP8X" && file.frames.empty()) {
            chunk.take(4);
            file.size = readWebpSize(chunk);
        } else if (type == u"ANIM") {
            chunk.take(4);
            file.plays = chunk.little<quint16>();
        } else if (type == u"EXIF") {
            file.exif = chunk.rest();
        } else if (type == u"ANMF") {
            file.frames.push_back(readWebpFrame(chunk, file.size));
            checkFrameCount(std::ssize(file.frames));
        }
    }
    return file;
}

} // namespace sprout
