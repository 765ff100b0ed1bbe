#include "editor/animation/preview/StepPlacement.h"

#include "editor/canvas/Thumbnail.h"

#include <QLineF>

namespace sprout {

StepPlacement::StepPlacement(const Sprite& sprite, const Step& step, Facing facing)
    : m_sprite(sprite), m_step(step), m_facing(facing)
{}

QPointF StepPlacement::fromCanvas(Vector2 point) const
{
    const Vector2 scene = turned(point - m_step.pivot, artFacing());
    return {scene.x, scene.y};
}

QRectF StepPlacement::fromCanvas(const Box& box) const
{
    return QRectF(fromCanvas(box.topLeft()), fromCanvas(box.bottomRight())).normalized();
}

Vector2 StepPlacement::alongCanvas(QPointF movement) const
{
    return turned({movement.x(), movement.y()}, artFacing());
}

QPointF StepPlacement::fromOffset(Vector2 offset) const
{
    return QPointF(offset.x * sign(m_facing), offset.y) / m_sprite.scale;
}

Vector2 StepPlacement::alongOffset(QPointF movement) const
{
    return turned({movement.x(), movement.y()}, m_facing) * m_sprite.scale;
}

QPointF StepPlacement::heading(double degrees) const
{
    const QPointF forward = QLineF::fromPolar(1, degrees).p2();
    return {forward.x() * sign(m_facing), forward.y()};
}

Picture StepPlacement::picture(QRgb tint) const
{
    return pictureOf(m_sprite, m_step, {.facing = m_facing, .tint = tint, .scale = 1});
}

QRectF StepPlacement::pictureRect() const
{
    return fromCanvas(Box::of(drawnArea(m_sprite.frameOf(m_step))));
}

} // namespace sprout
