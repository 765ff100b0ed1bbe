#include "assets/source/sounds/Wave.h"

#include "gamecore/audio/Song.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Trig.h"

#include <cmath>

namespace sprout::sounds {
namespace {

/// Calls `valueAt` once for each sample, in order.
Wave generate(double seconds, const Curve& valueAt)
{
    Wave wave{std::vector<double>(std::size_t(seconds * waveRate))};
    for (std::size_t index = 0; index < wave.values.size(); ++index)
        wave.values[index] = valueAt(double(index) / waveRate);
    return wave;
}

} // namespace

Curve steady(double value)
{
    return [=](double) { return value; };
}

Curve glide(double from, double to, double seconds)
{
    return [=](double time) { return to + (from - to) * std::exp(-4 * time / seconds); };
}

Curve sweep(double from, double to, double seconds)
{
    return [=](double time) { return from * std::pow(to / from, std::min(1.0, time / seconds)); };
}

Curve wobble(const Curve& curve, double hz, double depth)
{
    return [=](double time) { return curve(time) * (1 + depth * sinTurns(hz * time)); };
}

double Envelope::at(double time) const
{
    if (time < attack)
        return sinTurns(time / attack / 4);
    const double progress = (time - attack) / (seconds - attack);
    return std::exp(-fall * progress) * std::min(1.0, (1 - progress) * 5);
}

Wave operator+(Wave a, const Wave& b)
{
    a.values.resize(std::max(a.values.size(), b.values.size()));
    std::ranges::transform(b.values, a.values, a.values.begin(), std::plus());
    return a;
}

Wave operator*(Wave wave, double gain)
{
    return shaped(std::move(wave), steady(gain));
}

Wave after(double seconds, Wave wave)
{
    wave.values.insert(wave.values.begin(), std::size_t(seconds * waveRate), 0);
    return wave;
}

Wave normalised(const Wave& wave)
{
    const auto [lowest, highest] = std::ranges::minmax(wave.values);
    return wave * (1 / std::max(-lowest, highest));
}

Wave shaped(Wave wave, const Curve& gain)
{
    for (std::size_t index = 0; index < wave.values.size(); ++index)
        wave.values[index] *= gain(double(index) / waveRate);
    return wave;
}

Timbre sawtooth(int harmonics)
{
    Timbre timbre;
    for (int harmonic = 1; harmonic <= harmonics; ++harmonic)
        timbre.push_back(0.7 / harmonic);
    return timbre;
}

Wave tone(const Envelope& envelope, const Curve& hz, const Timbre& timbre)
{
    double turns = 0;
    return generate(envelope.seconds, [&](double time) {
        const double frequency = hz(time);
        turns += frequency / waveRate;
        double value = 0;
        for (int harmonic = 1; harmonic <= std::ssize(timbre) && 2 * harmonic * frequency < waveRate; ++harmonic)
            value += timbre[harmonic - 1] * sinTurns(turns * harmonic);
        return value * envelope.at(time);
    });
}

Wave modulated(const Envelope& envelope, const Curve& hz, double ratio, const Curve& depth)
{
    double turns = 0;
    return generate(envelope.seconds, [&](double time) {
        turns += hz(time) / waveRate;
        return std::sin(2 * std::numbers::pi * turns + depth(time) * sinTurns(turns * ratio)) * envelope.at(time);
    });
}

Wave filtered(Wave wave, Pass pass, const Curve& hz, double resonance)
{
    // A state-variable filter with trapezoidal integrators, which stays stable while its frequency moves.
    double bandState = 0;
    double lowState = 0;
    for (std::size_t index = 0; index < wave.values.size(); ++index) {
        const double gain = std::tan(std::numbers::pi * hz(double(index) / waveRate) / waveRate);
        const double feedback = 1 / resonance + gain;
        const double high = (wave.values[index] - feedback * bandState - lowState) / (1 + gain * feedback);
        const double band = gain * high + bandState;
        const double low = gain * band + lowState;
        bandState = band + gain * high;
        lowState = low + gain * band;
        wave.values[index] = pass == Pass::Low ? low : pass == Pass::Band ? band : high;
    }
    return wave;
}

Wave noise(const Envelope& envelope, Pass pass, const Curve& hz, double resonance)
{
    Random random(std::uint64_t(hz(0)), std::uint64_t(envelope.seconds * waveRate));
    const Wave white = generate(envelope.seconds, [&](double) { return random.uniform(-1, 1); });
    // The very top is only hiss.
    const Wave coloured = filtered(filtered(white, pass, hz, resonance), Pass::Low, steady(10000));
    return normalised(shaped(coloured, [&](double time) { return envelope.at(time); }));
}

Wave driven(Wave wave, double amount)
{
    for (double& value : wave.values)
        value = std::tanh(value * amount) / std::tanh(amount);
    return wave;
}

Wave inRoom(const Wave& wave, double share)
{
    const Wave dull = filtered(wave, Pass::Low, steady(3500));
    Wave result = wave;
    for (const double delay : {0.031, 0.053, 0.079, 0.113, 0.157, 0.211}) {
        result = result + after(delay, dull * share);
        share *= -0.65;
    }
    return result;
}

double hzOfNote(const QString& name)
{
    return 440 * std::exp2((keyOfNote(name) - keyOfNote("A4")) / 12.0);
}

} // namespace sprout::sounds
