#include "gamecore/formats/read/Movie.h"

#include "gamecore/formats/image/Blend.h"
#include "gamecore/formats/image/Gif.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/Webp.h"

namespace sprout {
namespace {

Movie playPatches(AtlasBuilder& builder, QSize size, const std::vector<Patch>& patches, int plays,
                  const std::function<QImage(const Patch&)>& decode)
{
    // A GIF's patches may be larger than its picture.
    for (const Patch& patch : patches)
        builder.reservePixels(areaOf(size.expandedTo(patch.rect.size())));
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
        movie.frames.emplace_back(makeFrame(QString::number(movie.frames.size()), builder.keyed(canvas))).duration =
            patch.delay > Duration() ? patch.delay : defaultFrameDuration;
        paste(canvas, beneath, rect.topLeft());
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
    return isGif(bytes) && parseGif(bytes).frames.size() > 1;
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
    const GifFile file = parseGif(bytes);
    return playPatches(builder, file.size, file.frames, file.plays,
                       [&](const Patch& patch) { return decodeGif(file, patch); });
}

} // namespace sprout
