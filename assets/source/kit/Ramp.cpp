#include "assets/source/kit/Ramp.h"

#include <algorithm>
#include <cmath>

namespace sprout::art {

QRgb Ramp::operator[](int tone) const
{
    return opaque(tones[std::size_t(std::clamp(tone, 0, toneCount - 1))]);
}

Ramp Ramp::fadedTo(QRgb colour, double share) const
{
    Ramp faded = *this;
    for (QRgb& tone : faded.tones)
        tone = mix(tone, colour, share);
    return faded;
}

QRgb mix(QRgb from, QRgb to, double share)
{
    const auto channel = [&](int (*of)(QRgb)) { return int(std::lround(std::lerp(of(from), of(to), share))); };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

bool dither(int x, int y, double share)
{
    static constexpr std::array<int, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return bayer[std::size_t(y & 3) * 4 + std::size_t(x & 3)] + 0.5 < share * double(bayer.size());
}

} // namespace sprout::art
