#include "gamecore/formats/image/Tga.h"

#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/sprite/Frame.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#include <stb/stb_image.h>

namespace sprout {
namespace {

/// What stb_image passes over, or does not check.
struct TgaHeader {
    QSize size;
    int firstColour = 0;
    bool hasAlpha = false;
    bool isRightToLeft = false;
    std::int64_t leastFileSize = 0;
};

TgaHeader readTgaHeader(QByteArrayView start)
{
    constexpr int headerSize = 18, longestRun = 128;
    ByteReader fields(start);
    const int idSize = fields.byte();
    fields.take(1);
    const bool isCompressed = fields.byte() & 8;
    TgaHeader header{.firstColour = fields.little<quint16>()};
    fields.take(7);
    header.size = QSize{fields.little<quint16>(), fields.little<quint16>()};
    checkImageSize(header.size);
    const int pixelBytes = (fields.byte() + 7) / 8;
    const int flags = fields.byte();
    header.hasAlpha = flags & 0x0f;
    header.isRightToLeft = flags & 0x10;
    const std::int64_t pixels = areaOf(header.size);
    header.leastFileSize =
        headerSize + idSize + (isCompressed ? pixels / longestRun * (1 + pixelBytes) : pixels * pixelBytes);
    return header;
}

/// stb_image makes up zeros for what a file lacks, so this notes when it asks for more than there is.
struct TgaInput {
    QByteArrayView rest;
    bool ranOut = false;

    static int read(void* self, char* into, int count)
    {
        TgaInput& input = *static_cast<TgaInput*>(self);
        input.ranOut |= input.rest.isEmpty();
        const int given = int(std::min<qsizetype>(count, input.rest.size()));
        std::copy_n(input.rest.data(), given, into);
        skip(self, given);
        return given;
    }
    static void skip(void* self, int count)
    {
        QByteArrayView& rest = static_cast<TgaInput*>(self)->rest;
        rest = rest.sliced(std::min<qsizetype>(count, rest.size()));
    }
    static int isAtEnd(void* self) { return int(static_cast<TgaInput*>(self)->rest.isEmpty()); }
};

} // namespace

bool isTga(QByteArrayView start, const QString& path)
{
    const QByteArrayView imageTypes("\x01\x02\x03\x09\x0a\x0b");
    return path.endsWith(u".tga", Qt::CaseInsensitive) &&
           (start.size() < 3 || (quint8(start[1]) <= 1 && imageTypes.contains(start[2])));
}

QSize tgaSize(QByteArrayView start)
{
    return readTgaHeader(start).size;
}

QImage decodeTga(QByteArrayView bytes)
{
    const TgaHeader header = readTgaHeader(bytes);
    if (bytes[1] != 0 && header.firstColour != 0)
        fail(tr("is a TGA whose palette starts at colour %1, which is not supported").arg(header.firstColour));
    ByteReader(bytes).take(header.leastFileSize);

    TgaInput input{bytes};
    const stbi_io_callbacks callbacks{TgaInput::read, TgaInput::skip, TgaInput::isAtEnd};
    int width = 0;
    int height = 0;
    const std::unique_ptr<uchar, void (*)(void*)> rgba(
        stbi_load_from_callbacks(&callbacks, &input, &width, &height, nullptr, 4), stbi_image_free);
    if (input.ranOut)
        failAsTruncated();
    if (!rgba)
        fail(tr("is a damaged TGA: %1").arg(QLatin1String(stbi_failure_reason())));

    // Some writers pad each pixel with a zero, and some that do write alpha do not say so.
    const QImage stored(rgba.get(), width, height, QImage::Format_RGBA8888);
    QImage image = stored.convertToFormat(QImage::Format_ARGB32);
    if (!header.hasAlpha && !hasVisiblePixel(image, image.rect()))
        image = stored.convertToFormat(QImage::Format_RGBX8888).convertToFormat(QImage::Format_ARGB32);
    return header.isRightToLeft ? mirrored(image) : image;
}

} // namespace sprout
