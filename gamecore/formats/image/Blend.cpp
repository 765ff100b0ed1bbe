#include "gamecore/formats/image/Blend.h"

#include "gamecore/formats/image/Pixels.h"

#include <array>
#include <cmath>

namespace sprout {
namespace {

/// Red, green and blue, from 0 to 1.
using Channels = std::array<float, 3>;

Channels channelsOf(QRgb pixel)
{
    return {float(qRed(pixel)) / 255, float(qGreen(pixel)) / 255, float(qBlue(pixel)) / 255};
}

float hardLight(float back, float source)
{
    return source <= 0.5F ? 2 * back * source : 1 - 2 * (1 - back) * (1 - source);
}

float softLight(float back, float source)
{
    const float lifted = back <= 0.25F ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    return back + (2 * source - 1) * (source <= 0.5F ? back * (1 - back) : lifted - back);
}

/// At most 1, and 0 for 0 over 0.
float ratio(float part, float whole)
{
    return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
}

float blendChannel(BlendMode mode, float back, float source)
{
    using enum BlendMode;
    switch (mode) {
    case Multiply: return back * source;
    case Screen: return back + source - back * source;
    case Overlay: return hardLight(source, back);
    case Darken: return std::min(back, source);
    case Lighten: return std::max(back, source);
    case ColourDodge: return ratio(back, 1 - source);
    case ColourBurn: return 1 - ratio(1 - back, source);
    case HardLight: return hardLight(back, source);
    case SoftLight: return softLight(back, source);
    case Difference: return std::abs(back - source);
    case Exclusion: return back + source - 2 * back * source;
    case Addition: return std::min(1.0F, back + source);
    case Subtract: return std::max(0.0F, back - source);
    case Divide: return ratio(back, source);
    default: return source;
    }
}

float luminosity(const Channels& colour)
{
    return 0.3F * colour[0] + 0.59F * colour[1] + 0.11F * colour[2];
}

Channels withLuminosity(Channels colour, float wanted)
{
    const float shift = wanted - luminosity(colour);
    const auto [low, high] = std::ranges::minmax(colour);
    // Colours that leave the range are drawn towards grey.
    const float squeeze = low + shift < 0    ? ratio(wanted, wanted - low - shift)
                          : high + shift > 1 ? ratio(1 - wanted, high + shift - wanted)
                                             : 1;
    for (float& channel : colour)
        channel = wanted + (channel + shift - wanted) * squeeze;
    return colour;
}

Channels withSaturationOf(Channels colour, const Channels& other)
{
    const auto [low, high] = std::ranges::minmax(colour);
    for (float& channel : colour)
        channel = ratio(channel - low, high - low) * (std::ranges::max(other) - std::ranges::min(other));
    return colour;
}

Channels blendColour(BlendMode mode, const Channels& back, const Channels& source)
{
    using enum BlendMode;
    switch (mode) {
    case Hue: return withLuminosity(withSaturationOf(source, back), luminosity(back));
    case Saturation: return withLuminosity(withSaturationOf(back, source), luminosity(back));
    case Colour: return withLuminosity(source, luminosity(back));
    case Luminosity: return withLuminosity(back, luminosity(source));
    default:
        return {blendChannel(mode, back[0], source[0]), blendChannel(mode, back[1], source[1]),
                blendChannel(mode, back[2], source[2])};
    }
}

/// The source's colour moved towards the blended one, by Aseprite's own weight.
QRgb blendedSource(BlendMode mode, QRgb back, QRgb source, int alpha)
{
    const float backAlpha = float(qAlpha(back)) / 255;
    const float weight = 1 - (1 - backAlpha) * (1 - backAlpha * float(alpha) / 255);
    const Channels own = channelsOf(source);
    const Channels blended = blendColour(mode, channelsOf(back), own);
    const auto mix = [&](std::size_t i) {
        return qRound(std::clamp(own[i] + weight * (blended[i] - own[i]), 0.0F, 1.0F) * 255);
    };
    return qRgb(mix(0), mix(1), mix(2));
}

/// Rounds as Aseprite does, so that frames match its own exports.
QRgb sourceOver(QRgb back, QRgb source, int alpha)
{
    const int total = alpha + qAlpha(back) - multiply255(qAlpha(back), alpha);
    const auto mix = [&](int from, int to) {
        const int move = (to - from) * alpha;
        // The usual divisor is spelled out, as dividing by a constant is much faster.
        return from + (total == 255 ? move / 255 : move / total);
    };
    return qRgba(mix(qRed(back), qRed(source)), mix(qGreen(back), qGreen(source)), mix(qBlue(back), qBlue(source)),
                 total);
}

} // namespace

void blendRow(QRgb* target, const QRgb* source, int count, BlendMode mode, int opacity)
{
    // Most pixels are clear or opaque. This loop has no branch, so the compiler does several at a time.
    const bool copiesOpaque = mode == BlendMode::Normal && opacity == 255;
    if (copiesOpaque) {
        QRgb partial = 0;
        for (int i = 0; i < count; ++i) {
            const QRgb alpha = source[i] >> 24;
            target[i] = alpha == 255 ? source[i] : target[i];
            partial |= (alpha + 1) & 0xfe;
        }
        if (partial == 0)
            return;
    }
    for (int i = 0; i < count; ++i) {
        const int alpha = multiply255(qAlpha(source[i]), opacity);
        if (alpha == 0 || (copiesOpaque && alpha == 255))
            continue;
        const bool isPlain = mode == BlendMode::Normal || qAlpha(target[i]) == 0;
        target[i] =
            sourceOver(target[i], isPlain ? source[i] : blendedSource(mode, target[i], source[i], alpha), alpha);
    }
}

void blendImage(QImage& target, const QImage& source, QPoint at, BlendMode mode, int opacity)
{
    const QRect area = overlapOf(target, source, at);
    for (int y = area.top(); y <= area.bottom(); ++y)
        blendRow(writableRow(target, y) + area.x(), pixelRow(source, y - at.y()) + area.x() - at.x(), area.width(),
                 mode, opacity);
}

} // namespace sprout
