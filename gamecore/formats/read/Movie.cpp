#include "gamecore/formats/read/Movie.h"

#include "gamecore/formats/image/Blend.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"

#include <QBuffer>
#include <QImageReader>

namespace sprout {
namespace {

// Qt shows what there is of a truncated GIF or WebP without a word, so their blocks are walked here first.

int countGifFrames(ByteReader gif)
{
    const auto skipColours = [&](int flags) { gif.take(flags & 0x80 ? 6 << (flags & 7) : 0); };
    gif.take(10);
    const int screenFlags = gif.byte();
    gif.take(2);
    skipColours(screenFlags);
    int frames = 0;
    // Some writers leave out the closing byte.
    while (frames == 0 || !gif.rest().isEmpty()) {
        const int block = gif.byte();
        if (block == ',') {
            gif.take(4);
            checkImageSize(QSize{gif.little<quint16>(), gif.little<quint16>()});
            skipColours(gif.byte());
            ++frames;
        } else if (block != '!') {
            break;
        }
        gif.take(1);
        while (!gif.take(gif.byte()).isEmpty()) {
        }
    }
    return frames;
}

int countWebpFrames(ByteReader file)
{
    file.take(4);
    ByteReader chunks(file.take(file.little<quint32>()));
    chunks.take(4);
    int frames = 0;
    while (chunks.rest().size() >= 8) {
        frames += int(chunks.take(4).startsWith("ANMF"));
        const quint32 length = chunks.little<quint32>();
        chunks.take(length);
        chunks.take(chunks.rest().isEmpty() ? 0 : length % 2);
    }
    return frames;
}

int countFrames(const QByteArray& bytes)
{
    if (bytes.startsWith(pngSignature))
        return int(parsePng(bytes).frames.size());
    if (bytes.startsWith("GIF8"))
        return countGifFrames(ByteReader(bytes));
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP" ? countWebpFrames(ByteReader(bytes)) : 0;
}

void addMovieFrame(Movie& movie, const QImage& image, Duration duration)
{
    movie.frames.emplace_back(makeFrame(QString::number(movie.frames.size()), image)).duration = duration;
}

Movie readApng(AtlasBuilder& builder, const PngFile& file)
{
    builder.reservePixels(areaOf(file.still.rect.size()) * std::ssize(file.frames));
    Movie movie{.plays = file.plays};
    QImage canvas = clearImage(file.still.rect.size());
    for (const PngPicture& picture : file.frames) {
        builder.report(movie.frames.size(), file.frames.size());
        const QRect& rect = picture.rect;
        const QImage beneath = picture.dispose == PngPicture::Dispose::Restore ? canvas.copy(rect)
                               : picture.dispose == PngPicture::Dispose::Clear ? clearImage(rect.size())
                                                                               : QImage();
        if (picture.blends)
            blendImage(canvas, decodePng(file, picture), rect.topLeft(), BlendMode::Normal, 255);
        else
            paste(canvas, decodePng(file, picture), rect.topLeft());
        addMovieFrame(movie, builder.keyed(canvas), picture.delay);
        paste(canvas, beneath, rect.topLeft());
    }
    return movie;
}

} // namespace

bool isAnimated(const QByteArray& bytes)
{
    return countFrames(bytes) > 1;
}

Movie readMovie(AtlasBuilder& builder, const QByteArray& bytes)
{
    if (bytes.startsWith(pngSignature))
        return readApng(builder, parsePng(bytes));

    const int count = countFrames(bytes);
    checkFrameCount(count);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    builder.reservePixels(areaOf(checkedSize(reader)) * count);
    Movie movie{.plays = std::clamp(reader.loopCount() + 1, 0, 65535)};
    for (int i = 0; i < count; ++i) {
        builder.report(std::size_t(i), std::size_t(count));
        const QImage image = builder.keyed(readNextImage(reader));
        const int delayMs = reader.nextImageDelay();
        addMovieFrame(movie, image, delayMs > 0 ? std::min<Duration>(fromMs(delayMs), 1h) : defaultFrameDuration);
    }
    return movie;
}

} // namespace sprout
