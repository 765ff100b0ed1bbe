#include "gamecore/base/Random.h"
#include "gamecore/render/paint/Renderer.h"
#include "tests/bench/Bench.h"
#include "tests/support/BuiltIn.h"

#include <SDL_surface.h>
#include <pixman.h>

namespace sprout {
namespace {

constexpr int spriteSide = 96;

struct Placed {
    std::size_t step = 0;
    Facing facing = Facing::Right;
    QPoint topLeft;
};

/// The pea's run on canvases of 96x96, scattered over a backdrop. Every renderer draws exactly this.
struct Crowd {
    explicit Crowd(int count) : backdrop(stageRect.size(), QImage::Format_RGB32)
    {
        backdrop.fill(0xff6090d0);
        const Sprite& pea = *builtInContent()->sprites.find("pea");
        Atlas atlas;
        for (const Step& step : pea.findClip("run")->steps) {
            const QImage art = pea.frameOf(step).pixels.scaled(spriteSide, spriteSide, Qt::KeepAspectRatio);
            atlas.frames.push_back(makeFrame({}, art, QPoint(spriteSide - art.width(), spriteSide - art.height()) / 2,
                                             {spriteSide, spriteSide}));
            steps.push_back(makeStep(atlas, int(steps.size()), 0));
        }
        sprite.atlas = std::make_shared<Atlas>(atlas);
        Random random(1);
        for (int i = 0; i < count; ++i) {
            placed.push_back({std::size_t(i / 2) % steps.size(),
                              i % 2 ? Facing::Left : Facing::Right,
                              {random.between(0, stageRect.width() - spriteSide),
                               random.between(0, stageRect.height() - spriteSide)}});
        }
    }

    /// For a peer: each frame and its mirror image, made once.
    std::vector<QImage> canvases(QImage::Format format) const
    {
        std::vector<QImage> images;
        for (const Frame& frame : sprite.atlas->frames) {
            images.push_back(frame.untrimmed().convertToFormat(format));
            images.push_back(mirrored(images.back()));
        }
        return images;
    }
    static std::size_t canvasOf(const Placed& one) { return one.step * 2 + std::size_t(one.facing == Facing::Left); }

    QImage backdrop;
    Sprite sprite;
    std::vector<Step> steps;
    std::vector<Placed> placed;
};

double timeOurs(const Crowd& crowd, int runs, int threads)
{
    Renderer renderer(threads);
    return Timings(runs,
                   [&] {
                       DrawList list;
                       list.world.image(crowd.backdrop, {});
                       for (const Placed& one : crowd.placed)
                           list.world.picture(pictureOf(crowd.sprite, crowd.steps[one.step], {one.facing}),
                                              one.topLeft + QPoint(spriteSide / 2, spriteSide));
                       renderer.paint(list);
                   })
        .median();
}

double timeSdl(const Crowd& crowd, int runs)
{
    using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
    const auto wrap = [](QImage& image, Uint32 format) {
        return Surface(SDL_CreateRGBSurfaceWithFormatFrom(image.bits(), image.width(), image.height(), 32,
                                                          int(image.bytesPerLine()), format),
                       SDL_FreeSurface);
    };
    QImage backdropPixels = crowd.backdrop;
    QImage targetPixels = crowd.backdrop;
    const Surface backdrop = wrap(backdropPixels, SDL_PIXELFORMAT_XRGB8888);
    const Surface target = wrap(targetPixels, SDL_PIXELFORMAT_XRGB8888);
    std::vector<QImage> canvases = crowd.canvases(QImage::Format_ARGB32);
    std::vector<Surface> sprites;
    for (QImage& canvas : canvases)
        SDL_SetSurfaceRLE(sprites.emplace_back(wrap(canvas, SDL_PIXELFORMAT_ARGB8888)).get(), 1);
    return Timings(runs,
                   [&] {
                       SDL_BlitSurface(backdrop.get(), nullptr, target.get(), nullptr);
                       for (const Placed& one : crowd.placed) {
                           SDL_Rect to{one.topLeft.x(), one.topLeft.y(), spriteSide, spriteSide};
                           SDL_BlitSurface(sprites[Crowd::canvasOf(one)].get(), nullptr, target.get(), &to);
                       }
                   })
        .median();
}

double timePixman(const Crowd& crowd, int runs)
{
    using Image = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;
    const auto wrap = [](QImage& image, pixman_format_code_t format) {
        return Image(pixman_image_create_bits(format, image.width(), image.height(),
                                              reinterpret_cast<uint32_t*>(image.bits()), int(image.bytesPerLine())),
                     pixman_image_unref);
    };
    QImage backdropPixels = crowd.backdrop;
    QImage targetPixels = crowd.backdrop;
    const Image backdrop = wrap(backdropPixels, PIXMAN_x8r8g8b8);
    const Image target = wrap(targetPixels, PIXMAN_x8r8g8b8);
    std::vector<QImage> canvases = crowd.canvases(QImage::Format_ARGB32_Premultiplied);
    std::vector<Image> sprites;
    sprites.reserve(canvases.size());
    for (QImage& canvas : canvases)
        sprites.push_back(wrap(canvas, PIXMAN_a8r8g8b8));
    return Timings(runs,
                   [&] {
                       pixman_image_composite32(PIXMAN_OP_SRC, backdrop.get(), nullptr, target.get(), 0, 0, 0, 0, 0, 0,
                                                stageRect.width(), stageRect.height());
                       for (const Placed& one : crowd.placed)
                           pixman_image_composite32(PIXMAN_OP_OVER, sprites[Crowd::canvasOf(one)].get(), nullptr,
                                                    target.get(), 0, 0, 0, 0, one.topLeft.x(), one.topLeft.y(),
                                                    spriteSide, spriteSide);
                   })
        .median();
}

} // namespace

Rows benchDrawing()
{
    Rows rows;
    for (const auto& [count, runs] : {std::pair(200, 600), std::pair(5000, 80)}) {
        const Crowd crowd(count);
        const auto [peer, peerName] = std::min(std::pair(timeSdl(crowd, runs), QString("SDL2 RLE blit")),
                                               std::pair(timePixman(crowd, runs), QString("pixman")));
        rows.push_back({QString("draw-%1").arg(count), "ms", timeOurs(crowd, runs, paintThreads()), peer, peerName});
        rows.push_back({QString("draw-%1-one-thread").arg(count), "ms", timeOurs(crowd, runs, 1), peer, peerName});
    }
    return rows;
}

} // namespace sprout
