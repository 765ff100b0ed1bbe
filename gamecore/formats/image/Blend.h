#pragma once

#include <QImage>

namespace sprout {

/// Numbered as in an Aseprite file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// Lays straight-alpha pixels over others as Aseprite does. `opacity` is 0 to 255.
void blendRow(QRgb* target, const QRgb* source, int count, BlendMode mode, int opacity);

/// The same for ARGB32 images. What falls outside `target` is left out.
void blendImage(QImage& target, const QImage& source, QPoint at, BlendMode mode, int opacity);

/// The product of two shares of 255, rounded.
constexpr int multiply255(int a, int b)
{
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

} // namespace sprout
