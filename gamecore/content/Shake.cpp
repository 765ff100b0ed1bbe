#include "gamecore/content/Shake.h"

#include "gamecore/base/Easing.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Trig.h"

namespace sprout {
namespace {

double envelope(const Shake& shake, Duration elapsed)
{
    const Duration attack = std::min(shake.attack, shake.duration);
    if (elapsed < attack)
        return toSeconds(elapsed) / toSeconds(attack);
    return std::pow(1 - toSeconds(elapsed - attack) / toSeconds(shake.duration - attack), shake.decay);
}

/// From -1 to 1.
double wave(Waveform waveform, double cycles, int axis)
{
    const auto stream = [&](double index) { return Random(0, std::uint64_t(index) * 3 + std::uint64_t(axis)); };
    switch (waveform) {
    case Waveform::Random: return stream(cycles).uniform(-1, 1);
    case Waveform::Noise: {
        // Peaks of random height on alternating sides, so that the frequency is what it says.
        const double half = cycles * 2 + axis / 3.0;
        const double side = Random(1, std::uint64_t(axis)).chance(0.5) ? 1 : -1;
        const auto peak = [&](double index) {
            return stream(index).uniform(0.3, 1) * (std::uint64_t(index) % 2 ? side : -side);
        };
        return std::lerp(peak(half), peak(half + 1), ease(Easing::InOut, half - std::floor(half)));
    }
    case Waveform::Sine: return sinTurns(cycles + axis / 4.0);
    case Waveform::Kick: return 0.6 + 0.4 * cosTurns(cycles);
    }
    return 0;
}

} // namespace

ShakeOffset sampleShake(const Shake& shake, Duration elapsed)
{
    if (elapsed < Duration() || elapsed >= shake.duration)
        return {};
    const double level = shake.strength * envelope(shake, elapsed);
    const auto along = [&](int axis) {
        return level * wave(shake.waveform, toSeconds(elapsed) * shake.frequency, axis);
    };
    return {{shake.x * along(0), shake.y * along(1)}, shake.roll * along(2)};
}

} // namespace sprout
