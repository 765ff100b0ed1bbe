#include "editor/canvas/PairPreview.h"

#include "editor/theme/Colours.h"
#include "gamecore/sprite/Picture.h"
#include "gamecore/sprite/Sampler.h"

#include <QPainter>

namespace sprout {
namespace {

constexpr int previewMargin = 10;

} // namespace

void PairPreview::display(const Sprite& sprite, Id clip)
{
    m_sprite = sprite;
    m_clip = clip;
    m_bounds = {-1, -1, 2, 1};
    if (const Clip* shown = sprite.findClip(clip); shown && !shown->steps.empty()) {
        const Step& step = shown->steps[0];
        m_bounds = m_bounds.united(sprite.fromPivot(step, Box::of(sprite.frameOf(step).trimRect()), Facing::Right));
    }
    update();
}

void PairPreview::play(const Sprite& sprite, Id clip, Id rest, const QString& caption)
{
    if (!m_playing.isValid())
        startTimer(33ms);
    m_playing.start();
    m_caption = caption;
    display(sprite, rest);
    m_bounds = m_bounds.united(m_bounds.translated({0, -m_bounds.height / 2})); // Room for a raised sword.
    m_clip = clip;
}

const Step* PairPreview::currentStep() const
{
    const Clip* clip = m_sprite.findClip(m_clip);
    if (!clip)
        return nullptr;
    const Sampler sampler(*clip);
    Duration time = std::chrono::milliseconds(m_playing.isValid() ? m_playing.elapsed() : 0);
    if (clip->repeat != 0)
        time %= sampler.length() + 400ms;
    const std::optional<Showing> showing = sampler.at(time);
    return showing ? &clip->steps[showing->step] : nullptr;
}

/// Twice the size on the stage while playing, so that a change of scale shows, unless that does not fit.
double PairPreview::zoom() const
{
    const double fit = std::min((width() / 2.0 - 2 * previewMargin) / m_bounds.width,
                                (height() - 2.0 * previewMargin) / m_bounds.height);
    const double scale = std::clamp(fit, 0.001, 2.0) * m_sprite.scale;
    return (scale > 1 ? std::floor(scale) : scale) / m_sprite.scale;
}

void PairPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    const Step* step = currentStep();
    if (!step)
        return;
    const double factor = zoom();
    const int lowest = height() - previewMargin - int(m_bounds.bottom() * factor);
    const int highest = previewMargin - int(m_bounds.y * factor);
    const int ground = std::min(lowest, std::max(highest, height() * 3 / 4));
    painter.fillRect(0, ground, width(), height() - ground, colours::checkerDark);

    for (const Facing facing : {Facing::Left, Facing::Right}) {
        const double fromMiddle = width() / 4.0 + m_bounds.centre().x * factor;
        const QPoint feet(width() / 2 - int(sign(facing) * fromMiddle), ground);
        const Picture picture =
            pictureOf(m_sprite, *step,
                      {.facing = facing, .secondPalette = facing == Facing::Left, .scale = m_sprite.scale * factor});
        painter.drawImage(feet + picture.offset, picture.image);
        if (facing == Facing::Left || !m_playing.isValid())
            continue;
        const auto outline = [&](const Box& box, const QColor& colour) {
            const Box near = m_sprite.fromPivot(*step, box, facing);
            painter.setPen(colour);
            painter.setBrush(colours::translucent(colour, 36));
            painter.drawRect(
                Box::between(near.topLeft() * factor, near.bottomRight() * factor).toRect().translated(feet));
        };
        for (const Box& box : step->hurtBoxes)
            outline(box, colours::hurtBox);
        for (const HitBox& hit : step->hitBoxes)
            outline(hit.box, colours::hitBox);
        painter.fillRect(QRect(feet - QPoint(2, 2), QSize(4, 4)), colours::pivot);
    }
    painter.setPen(colours::dimText);
    painter.drawText(rect().adjusted(previewMargin, previewMargin, -previewMargin, -previewMargin),
                     Qt::AlignBottom | Qt::AlignHCenter, m_caption);
}

void PairPreview::timerEvent(QTimerEvent* /*event*/)
{
    update();
}

} // namespace sprout
