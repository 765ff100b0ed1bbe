#pragma once

#include "assets/source/kit/Canvas.h"

#include <span>

namespace sprout::art {

/// Smooth, from about -1 to 1, with features one unit across.
double noise(double x, double y, int seed = 0);
/// Noise with finer detail on top.
double roughNoise(double x, double y, int seed = 0);
/// Repeats when x or y grows by 1. `features`, a power of two, is how many fit in that length.
double loopedNoise(double x, double y, int features, int seed = 0);
/// From 0 to 1, unrelated to its neighbours.
double speckle(int x, int y, int seed = 0);
/// A sine of whole turns.
double wave(double turns);

/// The piece of a crazy paving that a point lies on.
struct Stone {
    Vector2 centre;
    double toEdge = 0; ///< Pixels from the point to the nearest joint...
    Vector2 outward;   ///< ...and the way there.
    double shade = 0;  ///< From 0 to 1, the same all over one stone.

    /// 1 on a lit bevel, -1 on a shaded one, and 0 on the face.
    int bevel(double width) const;
};

/// The paving repeats every `repeat` stones on both axes, unless that is 0.
Stone stoneAt(Vector2 point, Vector2 stoneSize, int repeat = 0);

/// The colour at a fractional index. `grain` is the share of each band that is dithered into the next.
QRgb banded(std::span<const QRgb> colours, double index, int x, int y, double grain = 0.4);
/// A colour whose opacity is cut to dithered multiples of `step`.
QRgb veil(QRgb colour, double opacity, int x, int y, double step = 0.08);
QRgb translucent(QRgb colour, double opacity);

/// Gives the colour, which may be translucent or 0, for a pixel counted from the canvas's origin.
using Shader = std::function<QRgb(int x, int y)>;
/// Lays a shader over the whole canvas.
void paint(Canvas& canvas, const Shader& shader);
/// Lays it only over what is drawn.
void glaze(Canvas& canvas, const Shader& shader);
/// A round light that fades to nothing at `radius`.
void glow(Canvas& canvas, Vector2 centre, double radius, QRgb colour, double opacity);
/// One pixel, counted from the canvas's origin.
void dot(Canvas& canvas, Vector2 at, QRgb colour);

} // namespace sprout::art
