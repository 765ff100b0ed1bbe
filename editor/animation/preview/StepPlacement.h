#pragma once

#include "gamecore/sprite/Picture.h"

namespace sprout {

/// Where a step's things are in the preview, whose scene is in pixels of art with the pivot at (0, 0).
class StepPlacement {
public:
    /// The sprite and the step must outlive it.
    StepPlacement(const Sprite& sprite, const Step& step, Facing facing);

    Facing facing() const { return m_facing; }

    QPointF fromCanvas(Vector2 point) const;
    QRectF fromCanvas(const Box& box) const;
    /// A movement in the scene, as one on the canvas.
    Vector2 alongCanvas(QPointF movement) const;
    Vector2 toCanvas(QPointF scene) const { return m_step.pivot + alongCanvas(scene); }

    /// Where an event with this offset happens.
    QPointF fromOffset(Vector2 offset) const;
    /// A movement in the scene, as a change of an event's offset.
    Vector2 alongOffset(QPointF movement) const;
    /// The way that `degrees` above forward points, with length 1.
    QPointF heading(double degrees) const;

    Picture picture(QRgb tint = 0) const;
    /// Where picture() goes.
    QRectF pictureRect() const;

private:
    Facing artFacing() const { return m_sprite.isMirrored(m_facing) ? Facing::Left : Facing::Right; }

    const Sprite& m_sprite;
    const Step& m_step;
    Facing m_facing;
};

} // namespace sprout
