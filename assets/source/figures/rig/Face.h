#pragma once

#include "assets/source/kit/Canvas.h"

namespace sprout::art {

enum class Mood { Calm, Blink, Stern, Grit, Shout, Ouch, Shock, Out, Joy };

struct FaceStyle {
    QRgb iris = ink;
    bool gentle = false; ///< At rest it has lashes and a smile, instead of brows and a smirk.

    double mouthDrop = 5.5;
};

/// A face looking right, about the point between its eyes. Features are placed pixel by pixel and turn only by
/// quarters, so that they stay crisp on a tilted head.
void drawFace(Canvas& canvas, Vector2 centre, Mood mood, const FaceStyle& style);

} // namespace sprout::art
