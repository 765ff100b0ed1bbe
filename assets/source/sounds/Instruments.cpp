#include "assets/source/sounds/Instruments.h"

#include "gamecore/base/Trig.h"

namespace sprout::sounds {
namespace {

/// A pitch that is scooped into from just below, with a vibrato that sets in as the note is held.
Curve sung(double hz, double depth)
{
    return [=](double time) {
        return glide(hz * 0.985, hz, 0.05)(time) *
               (1 + depth * std::clamp(time * 4 - 0.6, 0.0, 1.0) * sinTurns(5.2 * time));
    };
}

Wave flute(double hz)
{
    return tone({1.8, 0.03, 0.7}, sung(hz, 0.007), {1, 0.32, 0.14, 0.05, 0.02}) +
           noise({0.25, 0.01}, Pass::Band, steady(hz * 3), 3) * 0.12;
}

Wave reed(double hz)
{
    return filtered(tone({1.6, 0.008, 1}, sung(hz, 0.008), {1, 0.45, 0.42, 0.1, 0.22, 0.1, 0.1, 0.03, 0.05}), Pass::Low,
                    glide(hz * 9, hz * 5, 0.3));
}

Wave brass(double hz)
{
    const Envelope held{1.8, 0.015, 0.8};
    const Curve brightness = [=](double time) {
        return glide(0.25, 1, 0.06)(time) * glide(hz * 12, hz * 6, 0.5)(time);
    };
    return filtered(tone(held, sung(hz, 0.006), sawtooth(16)) + tone(held, steady(hz * 1.004), sawtooth(16)) * 0.4,
                    Pass::Low, brightness, 1);
}

Wave strings(double hz)
{
    Wave section;
    for (const double detune : {-0.0052, 0.0, 0.0037})
        section = section + after(0.02 + detune * 3,
                                  tone({3, 0.16, 0.4}, wobble(steady(hz * (1 + detune)), 4.7 + detune * 150, 0.002),
                                       sawtooth(12))) *
                                (detune == 0 ? 1 : 0.45);
    return filtered(section, Pass::Low, steady(hz * 6));
}

Wave marimba(double hz)
{
    return tone({0.7}, steady(hz)) + tone({0.2}, steady(hz * 4)) * 0.4 + tone({0.3}, steady(hz * 2)) * 0.1 +
           noise({0.02}, Pass::Band, steady(hz * 4), 2) * 0.15;
}

Wave bell(double hz)
{
    return tone({1.7, 0.002, 4}, steady(hz)) + tone({1.2}, steady(hz * 2.003)) * 0.35 +
           tone({0.6}, steady(hz * 4)) * 0.2 + tone({0.2}, steady(hz * 6.27)) * 0.1;
}

/// A string, whose higher harmonics die first.
Wave plucked(double hz, double seconds, int harmonics)
{
    Wave string;
    for (int harmonic = 1; harmonic <= harmonics; ++harmonic)
        string = string + tone({seconds / (0.7 + 0.3 * harmonic), 0.003, 4}, steady(hz * harmonic)) *
                              (sinTurns(harmonic * 0.09) / std::pow(harmonic, 1.3));
    return string;
}

Wave piano(double hz)
{
    return modulated({1.5, 0.003, 3.5}, steady(hz), 1, glide(1.9, 0.6, 0.7)) + tone({0.12}, steady(hz * 8)) * 0.08;
}

Wave synthBass(double hz)
{
    const Envelope held{0.8, 0.003, 1.8};
    return driven(filtered(tone(held, steady(hz), sawtooth(30)), Pass::Low, glide(hz * 24, hz * 6, 0.18), 1.8) * 0.7 +
                      tone(held, steady(hz)) * 0.3,
                  1.5);
}

Wave cymbal(double seconds, double hz)
{
    const Wave metal = modulated({seconds * 0.8, 0.001}, steady(3170), 1.47, steady(2.5));
    return noise({seconds, 0.001}, Pass::High, steady(hz)) + filtered(metal, Pass::High, steady(hz)) * 0.12;
}

} // namespace

Instruments allInstruments()
{
    const double c2 = hzOfNote("C2");
    const double c3 = 2 * c2;
    const double c4 = 4 * c2;
    const double c5 = 8 * c2;
    return {
        {"flute", {"C5", 0.09, flute(c5)}},
        {"reed", {"C5", 0.05, reed(c5)}},
        {"brass", {"C4", 0.06, brass(c4)}},
        {"strings", {"C4", 0.3, strings(c4)}},
        {"marimba", {"C5", 0.3, marimba(c5)}},
        {"bell", {"C5", 0.6, bell(c5)}},
        {"harp", {"C4", 0.25, plucked(c4, 1.3, 12)}},
        {"piano", {"C4", 0.07, piano(c4)}},
        {"bass", {"C2", 0.04, plucked(c2, 1.9, 10)}},
        {"synth-bass", {"C2", 0.025, synthBass(c2)}},
        {"kick",
         {"C4", 1,
          driven(tone({0.22, 0.001, 4}, glide(210, 54, 0.07)) + noise({0.012, 0.0005}, Pass::Band, steady(2500)) * 0.3,
                 1.8)}},
        {"snare",
         {"C4", 1,
          driven(tone({0.1, 0.001}, glide(300, 185, 0.04)) * 0.7 + noise({0.2, 0.001}, Pass::Band, steady(3000), 0.5),
                 1.4)}},
        {"tom",
         {"C3", 1,
          tone({0.35, 0.001}, glide(c3 * 1.6, c3, 0.08), mellow) + noise({0.04}, Pass::Band, steady(900)) * 0.35}},
        {"block", {"C5", 1, tone({0.07, 0.0005}, steady(c5 * 2)) + tone({0.03, 0.0005}, steady(c5 * 5.1)) * 0.4}},
        {"hat", {"C4", 1, cymbal(0.07, 6500)}},
        {"shaker", {"C4", 1, noise({0.09, 0.015}, Pass::Band, steady(6000), 1.5)}},
        {"crash", {"C4", 2, cymbal(1.2, 3800)}},
    };
}

} // namespace sprout::sounds
