#pragma once

#include "gamecore/sprite/Sprite.h"

namespace sprout {

/// How to show a step.
struct Look {
    Facing facing = Facing::Right;
    bool secondPalette = false;
    QRgb tint = 0;               ///< Laid over the art, as strongly as its alpha says.
    std::optional<double> scale; ///< In place of the sprite's own.
    Vector2 stretch{1, 1};       ///< Squash and stretch about the pivot.
};

/// A step made ready to draw. The game, previews, thumbnails and exports all draw these.
struct Picture {
    QImage image;     ///< Null for a blank frame.
    QPoint offset;    ///< Of the image's top left corner from the pivot.
    double scale = 1; ///< Pixels of the image for each pixel of the art.

    QRect rect() const { return {offset, image.size()}; }
};

/// A missing frame gives a placeholder.
Picture pictureOf(const Sprite& sprite, const Step& step, const Look& look = {});

} // namespace sprout
