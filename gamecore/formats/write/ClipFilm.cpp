#include "gamecore/formats/write/ClipFilm.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/sprite/Picture.h"
#include "gamecore/sprite/Sampler.h"

namespace sprout {
namespace {

/// Rounded as pictureOf() rounds.
QPoint fromPivot(Vector2 onCanvas, const Step& step, double scale)
{
    const Vector2 place = (onCanvas - step.pivot) * scale;
    const auto round = [](double value) { return int(std::floor(std::clamp(value, -1e8, 1e8) + 0.5)); };
    return {round(place.x), round(place.y)};
}

} // namespace

std::vector<Showing> showingsOf(const Clip& clip)
{
    if (std::ssize(clip.steps) * clip.repeat > limits::frames)
        fail(tr("its repeats come to more than the limit of %1 frames").arg(limits::frames),
             tr("clip %1").arg(clip.name));
    return Sampler(clip).onePass();
}

std::vector<const Step*> stepsAsPlayed(const Clip& clip)
{
    return listOf(showingsOf(clip), [&](const Showing& showing) { return &clip.steps[showing.step]; });
}

ClipFilm::ClipFilm(const Sprite& sprite, const Clip& clip, double scale)
    : m_sprite(sprite), m_clip(clip), m_scale(scale), m_steps(stepsAsPlayed(clip))
{
    if (m_steps.empty())
        fail(tr("has no frames"), tr("clip %1").arg(clip.name));
    for (const Step& step : clip.steps) {
        const QPoint corner = fromPivot({}, step, scale);
        const QPoint extent =
            fromPivot(Box::of(QRect({}, sprite.frameOf(step).size)).bottomRight(), step, scale) - corner;
        m_bounds |= QRect(corner, QSize(extent.x(), extent.y()).expandedTo({1, 1}));
    }
    checkImageSize(m_bounds.size());
    checkPixelCount(areaOf(m_bounds.size()) * std::ssize(m_steps));
}

QPoint ClipFilm::cornerOf(const Step& step) const
{
    return fromPivot({}, step, m_scale) - m_bounds.topLeft();
}

QImage ClipFilm::pictureAt(std::size_t index) const
{
    const Step& step = *m_steps[index];
    QImage canvas = clearImage(m_bounds.size());
    if (m_scale == 1) {
        // The source's own values, which a picture made for drawing has rounded where they are faint.
        const Frame& frame = m_sprite.frameOf(step);
        paste(canvas, frame.pixels, cornerOf(step) + frame.offset);
    } else {
        const Facing asDrawn = m_sprite.drawnFacingLeft ? Facing::Left : Facing::Right;
        const Picture picture = pictureOf(m_sprite, step, {.facing = asDrawn, .scale = m_scale});
        paste(canvas, picture.image.convertToFormat(QImage::Format_ARGB32), picture.offset - m_bounds.topLeft());
    }
    return canvas;
}

ClipFilm::Gif ClipFilm::toGif(Progress* progress) const
{
    GifWriter writer(m_bounds.size(), {.transparent = true, .plays = m_clip.repeat == 0 ? 0 : 1});
    Gif gif;
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        if (progress)
            progress->report(double(i), double(m_steps.size()));
        writer.add(pictureAt(i), m_steps[i]->duration);
        gif.frames.push_back(writer.frameCount() - 1);
    }
    gif.bytes = *writer.finish();
    return gif;
}

} // namespace sprout
