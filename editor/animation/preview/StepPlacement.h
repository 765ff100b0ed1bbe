#pragma once

#include "editor/canvas/Thumbnail.h"
#include "gamecore/base/Trig.h"
#include "gamecore/sprite/Picture.h"

namespace sprout {

/// Where a step's things are in the preview, whose scene is in pixels of art with the pivot at (0, 0).
class StepPlacement {
public:
    /// The sprite and the step must outlive it.
    StepPlacement(const Sprite& sprite, const Step& step, Facing facing)
        : m_sprite(sprite), m_step(step), m_facing(facing)
    {}

    Facing facing() const { return m_facing; }

    QPointF fromCanvas(Vector2 point) const { return toPoint(turned(point - m_step.pivot, artFacing())); }
    QRectF fromCanvas(const Box& box) const
    {
        return QRectF(fromCanvas(box.topLeft()), fromCanvas(box.bottomRight())).normalized();
    }
    /// A movement in the scene, as one on the canvas.
    Vector2 alongCanvas(QPointF by) const { return turned({by.x(), by.y()}, artFacing()); }
    Vector2 toCanvas(QPointF scene) const { return m_step.pivot + alongCanvas(scene); }

    /// Where an event with this offset happens.
    QPointF fromOffset(Vector2 offset) const { return toPoint(turned(offset, m_facing) / m_sprite.scale); }
    /// A movement in the scene, as a change of an event's offset.
    Vector2 alongOffset(QPointF by) const { return turned({by.x(), by.y()}, m_facing) * m_sprite.scale; }
    /// The way that `degrees` above forward points, with length 1.
    QPointF heading(double degrees) const { return toPoint(turned(directionOf(degrees), m_facing)); }

    Picture picture(QRgb tint = 0) const
    {
        return pictureOf(m_sprite, m_step, {.facing = m_facing, .tint = tint, .scale = 1});
    }
    /// Where picture() goes.
    QRectF pictureRect() const { return fromCanvas(Box::of(drawnArea(m_sprite.frameOf(m_step)))); }

private:
    static QPointF toPoint(Vector2 point) { return {point.x, point.y}; }
    Facing artFacing() const { return m_sprite.isMirrored(m_facing) ? Facing::Left : Facing::Right; }

    const Sprite& m_sprite;
    const Step& m_step;
    Facing m_facing;
};

} // namespace sprout
