#include "gamecore/formats/read/Movie.h"

#include "gamecore/formats/image/Blend.h"
#include "gamecore/formats/image/Gif.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/Png.h"
#include "gamecore/formats/image/Webp.h"

namespace sprout {
namespace {

/// Has no frames if it is not a PNG, a WebP or a GIF.
PatchFile parsePatches(const QByteArray& bytes)
{
    if (!bytes.startsWith(pngSignature))
        return isWebp(bytes) ? parseWebp(bytes) : isGif(bytes) ? parseGif(bytes) : PatchFile();
    const PngFile png = parsePng(bytes);
    return {png.still.rect.size(), png.frames, png.plays, [png](const Patch& patch) { return decodePng(png, patch); }};
}

} // namespace

bool isAnimated(const QByteArray& bytes)
{
    return parsePatches(bytes).frames.size() > 1;
}

Movie readMovie(AtlasBuilder& builder, const QByteArray& bytes)
{
    const PatchFile file = parsePatches(bytes);
    // A GIF's patches may be larger than its picture.
    for (const Patch& patch : file.frames)
        builder.reservePixels(areaOf(file.size.expandedTo(patch.rect.size())));
    Movie movie{.plays = file.plays};
    QImage canvas = clearImage(file.size);
    for (const Patch& patch : file.frames) {
        builder.report(movie.frames.size(), file.frames.size());
        const QRect& rect = patch.rect;
        const QImage beneath = patch.dispose == Patch::Dispose::Restore ? canvas.copy(rect)
                               : patch.dispose == Patch::Dispose::Clear ? clearImage(rect.size())
                                                                        : QImage();
        if (patch.blends)
            blendImage(canvas, file.decode(patch), rect.topLeft(), BlendMode::Normal, 255);
        else
            paste(canvas, file.decode(patch), rect.topLeft());
        movie.frames.emplace_back(makeFrame(QString::number(movie.frames.size()), builder.keyed(canvas))).duration =
            patch.delay > Duration() ? patch.delay : defaultFrameDuration;
        paste(canvas, beneath, rect.topLeft());
    }
    return movie;
}

} // namespace sprout
