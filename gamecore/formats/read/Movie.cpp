#include "gamecore/formats/read/Movie.h"

#include "gamecore/formats/image/Blend.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/Webp.h"

#include <QBuffer>
#include <QImageReader>

namespace sprout {
namespace {

struct GifOutline {
    QSize screen;
    int frames = 0;
};

/// Qt shows what there is of a truncated GIF without a word, and states a smaller size than it decodes if the screen is
/// far larger than the frames. So the blocks are walked here first.
GifOutline outlineGif(ByteReader gif)
{
    const auto readSize = [&] {
        const QSize size{gif.little<quint16>(), gif.little<quint16>()};
        checkImageSize(size);
        return size;
    };
    const auto skipColours = [&](int flags) { gif.take(flags & 0x80 ? 6 << (flags & 7) : 0); };
    gif.take(6);
    const QSize screen = readSize();
    const int screenFlags = gif.byte();
    gif.take(2);
    skipColours(screenFlags);
    int frames = 0;
    // Some writers leave out the closing byte.
    while (frames == 0 || !gif.rest().isEmpty()) {
        const int block = gif.byte();
        if (block == ',') {
            gif.take(4);
            readSize();
            skipColours(gif.byte());
            ++frames;
        } else if (block != '!') {
            break;
        }
        gif.take(1);
        while (!gif.take(gif.byte()).isEmpty()) {
        }
    }
    return {screen, frames};
}

void addMovieFrame(Movie& movie, const QImage& image, Duration duration)
{
    movie.frames.emplace_back(makeFrame(QString::number(movie.frames.size()), image)).duration =
        duration > Duration() ? duration : defaultFrameDuration;
}

Movie playPatches(AtlasBuilder& builder, QSize size, const std::vector<Patch>& patches, int plays,
                  const std::function<QImage(const Patch&)>& decode)
{
    builder.reservePixels(areaOf(size) * std::ssize(patches));
    Movie movie{.plays = plays};
    QImage canvas = clearImage(size);
    for (const Patch& patch : patches) {
        builder.report(movie.frames.size(), patches.size());
        const QRect& rect = patch.rect;
        const QImage beneath = patch.dispose == Patch::Dispose::Restore ? canvas.copy(rect)
                               : patch.dispose == Patch::Dispose::Clear ? clearImage(rect.size())
                                                                        : QImage();
        if (patch.blends)
            blendImage(canvas, decode(patch), rect.topLeft(), BlendMode::Normal, 255);
        else
            paste(canvas, decode(patch), rect.topLeft());
        addMovieFrame(movie, builder.keyed(canvas), patch.delay);
        paste(canvas, beneath, rect.topLeft());
    }
    return movie;
}

Movie readGif(AtlasBuilder& builder, const QByteArray& bytes)
{
    const auto [screen, count] = outlineGif(ByteReader(bytes));
    checkFrameCount(count);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    builder.reservePixels(areaOf(checkedSize(reader).expandedTo(screen)) * count);
    Movie movie{.plays = std::clamp(reader.loopCount() + 1, 0, 65535)};
    for (int i = 0; i < count; ++i) {
        builder.report(std::size_t(i), std::size_t(count));
        const QImage image = builder.keyed(readNextImage(reader));
        addMovieFrame(movie, image, fromMs(reader.nextImageDelay()));
    }
    return movie;
}

} // namespace

bool isAnimated(const QByteArray& bytes)
{
    if (bytes.startsWith(pngSignature))
        return parsePng(bytes).frames.size() > 1;
    if (isWebp(bytes))
        return parseWebp(bytes).frames.size() > 1;
    return bytes.startsWith("GIF8") && outlineGif(ByteReader(bytes)).frames > 1;
}

Movie readMovie(AtlasBuilder& builder, const QByteArray& bytes)
{
    if (bytes.startsWith(pngSignature)) {
        const PngFile file = parsePng(bytes);
        return playPatches(builder, file.still.rect.size(), file.frames, file.plays,
                           [&](const Patch& patch) { return decodePng(file, patch); });
    }
    if (isWebp(bytes)) {
        const WebpFile file = parseWebp(bytes);
        return playPatches(builder, file.size, file.frames, file.plays, decodeWebp);
    }
    return readGif(builder, bytes);
}

} // namespace sprout
