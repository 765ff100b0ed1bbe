#pragma once

#include "assets/source/kit/Canvas.h"
#include "assets/source/kit/Sheet.h"

namespace sprout::art {

using Clips = std::vector<SheetClip>;

/// The canvas's origin becomes the pivot.
SheetFrame frameOf(const Canvas& canvas, int durationMs = 100);
SheetClip still(const QString& name, const Canvas& canvas);
/// `draw` is given the share of the loop that has passed.
SheetClip looping(const QString& name, int frames, int frameMs, const std::function<Canvas(double phase)>& draw);
/// Frames that the game picks from, rather than plays.
SheetClip variants(const QString& name, int count, const std::function<Canvas(int index)>& draw);

/// A clear canvas with its origin in the middle.
Canvas centred(int width, int height);
/// Runs `drawing` on the canvas and once beyond each of its sides and corners, so that it tiles without a seam.
void drawWrapped(Canvas& canvas, const std::function<void()>& drawing);
/// Runs `drawing`, then again mirrored about `axisX`.
void drawMirrored(Canvas& canvas, double axisX, const std::function<void()>& drawing);

} // namespace sprout::art
