#pragma once

#include <QRgb>
#include <array>

namespace sprout::art {

/// The five tones of one material, from its cool shadow (0) to its warm highlight (4).
struct Ramp {
    static constexpr int toneCount = 5;

    /// Each is 0xRRGGBB.
    std::array<QRgb, toneCount> tones{};

    /// The opaque colour of a tone. One out of range gives the nearest.
    QRgb operator[](int tone) const;
    /// Every tone moved a share of the way to a colour, as haze does.
    Ramp fadedTo(QRgb colour, double share) const;
};

/// The colour of outlines and pupils.
inline constexpr QRgb ink = 0xff1c1428;

constexpr QRgb opaque(QRgb colour)
{
    return colour | 0xff000000;
}

/// An opaque colour a share of the way between two.
QRgb mix(QRgb from, QRgb to, double share);

/// Ordered dither: true for an evenly spread `share` of all pixels.
bool dither(int x, int y, double share);

} // namespace sprout::art
