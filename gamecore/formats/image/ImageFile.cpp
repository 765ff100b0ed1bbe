#include "gamecore/formats/image/ImageFile.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/image/Exif.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/Tga.h"
#include "gamecore/formats/image/Webp.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <mutex>

namespace sprout {
namespace {

/// Fails past our limits, which take the place of Qt's.
QSize checkedSize(const QImageReader& reader)
{
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, int(limits::decodedBytes >> 20));
    const QSize size = reader.size();
    checkImageSize(size);
    if (size.isEmpty())
        fail(tr("is damaged, or is not a picture in a supported format"));
    return size;
}

QImage decodeWithQt(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    checkedSize(reader);
    const QImage image = reader.read();
    if (image.isNull())
        fail(tr("is truncated or damaged: %1").arg(reader.errorString()));
    return image.convertToFormat(QImage::Format_ARGB32);
}

} // namespace

bool hasImageSuffix(const QString& path)
{
    // The common case spares loading Qt's image plugins.
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    if (suffix == "png" || suffix == "apng" || suffix == "tga")
        return true;
    static const QList<QByteArray> known = QImageReader::supportedImageFormats();
    return known.contains(suffix) && !suffix.startsWith("svg") && suffix != "pdf";
}

QByteArray readImageBytes(const QString& path)
{
    return *readFile(path, limits::decodedBytes);
}

QByteArray readFileStart(const QString& path, int count)
{
    QFile file(path);
    // readFile() has the words for every failure.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(count) : *readFile(path, count);
}

QSize statedImageSize(const QString& path)
{
    return *attempt(path, [&] {
        const QByteArray start = readFileStart(path, 24);
        if (isTga(start, path))
            return tgaSize(start);
        if (!start.startsWith(pngSignature))
            return checkedSize(QImageReader(path));
        ByteReader header(start);
        header.take(16);
        return readPngSize(header);
    });
}

QImage readImage(const QString& path, Progress* progress)
{
    return *attempt(path, [&] { return decodeImage(readImageBytes(path), path, progress); });
}

QImage decodeImage(const QByteArray& bytes, const QString& path, Progress* progress)
{
    if (bytes.startsWith(pngSignature)) {
        const PngFile file = parsePng(bytes);
        // The only frame of an APNG need not be its default image.
        const bool hasOneFrame = file.frames.size() == 1 && file.frames[0].rect == file.still.rect;
        return turnedByExif(decodePng(file, hasOneFrame ? file.frames[0] : file.still, progress), file.exif);
    }
    // Qt knows the orientation of a JPEG or a TIFF, but not of a WebP.
    if (isWebp(bytes))
        return turnedByExif(decodeWithQt(bytes), parseWebp(bytes).exif);
    return isTga(bytes, path) ? decodeTga(bytes) : decodeWithQt(bytes);
}

} // namespace sprout
