#pragma once

#include <QString>
#include <functional>
#include <vector>

/// A small synthesiser. A sound is a sum of tones and filtered noises, each shaped by curves over time.
namespace sprout::sounds {

inline constexpr int waveRate = 32000; ///< Hz.

/// A value for each second since a layer began.
using Curve = std::function<double(double)>;

Curve steady(double value);
/// Leaves `from` quickly and has all but settled on `to` after `seconds`.
Curve glide(double from, double to, double seconds);
/// Moves from `from` to `to` at an even number of octaves a second.
Curve sweep(double from, double to, double seconds);
/// `curve`, swinging by the share `depth` at `hz`.
Curve wobble(const Curve& curve, double hz, double depth);

/// A level that rises for `attack` seconds and then dies away, to be silent at `seconds`.
struct Envelope {
    double seconds = 0.2;
    double attack = 0.002;
    double fall = 5; ///< 0 holds the level until just before the end; 5 is like something struck.

    double at(double time) const;
};

struct Wave {
    std::vector<double> values;
};

Wave operator+(Wave a, const Wave& b);
Wave operator*(Wave wave, double gain);
Wave after(double seconds, Wave wave);
Wave normalised(const Wave& wave);
Wave shaped(Wave wave, const Curve& gain);

/// The level of each harmonic, from the fundamental up.
using Timbre = std::vector<double>;
inline const Timbre sine{1};
inline const Timbre mellow{1, 0.25, 0.12, 0.04};
inline const Timbre hollow{1, 0, 0.33, 0, 0.18, 0, 0.1, 0, 0.05};
Timbre sawtooth(int harmonics);

Wave tone(const Envelope& envelope, const Curve& hz, const Timbre& timbre = sine);
/// A sine whose phase is bent by another at `ratio` times its frequency. Whole ratios are warm, the others metallic.
Wave modulated(const Envelope& envelope, const Curve& hz, double ratio, const Curve& depth);

enum class Pass { Low, Band, High };
Wave filtered(Wave wave, Pass pass, const Curve& hz, double resonance = 0.7);
/// Peaks at 1, and is the same on every run.
Wave noise(const Envelope& envelope, Pass pass, const Curve& hz, double resonance = 0.7);
/// Rounds off the peaks, which thickens a sound and lets small speakers hint at its bass.
Wave driven(Wave wave, double amount);
/// Adds a short tail of reflections.
Wave inRoom(const Wave& wave, double share);

double hzOfNote(const QString& name);

} // namespace sprout::sounds
