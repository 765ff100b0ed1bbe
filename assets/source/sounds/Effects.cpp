#include "assets/source/sounds/Effects.h"

#include "gamecore/base/Random.h"

#include <QStringList>

namespace sprout::sounds {
namespace {

Wave click(double hz)
{
    return noise({0.018, 0.0005}, Pass::Band, steady(hz), 1.2);
}

/// The body of an impact: a sine that drops in pitch.
Wave thump(double fromHz, double toHz, double seconds)
{
    return tone({seconds, 0.001, 4}, glide(fromHz, toHz, seconds * 0.45));
}

Wave whoosh(double fromHz, double toHz, double seconds)
{
    return noise({seconds, seconds * 0.3, 3}, Pass::Band, sweep(fromHz, toHz, seconds), 2.2);
}

Wave chime(double hz, double seconds)
{
    return modulated({seconds}, steady(hz), 3, glide(1.2, 0.1, seconds * 0.6)) +
           tone({seconds * 0.7}, steady(hz * 2.005)) * 0.2;
}

Wave clang(double hz, double seconds)
{
    return modulated({seconds, 0.001}, steady(hz), 1.41, glide(2.5, 0.4, seconds)) +
           tone({seconds * 0.6}, steady(hz * 2.76)) * 0.35;
}

Wave horn(double hz, double seconds)
{
    const Envelope held{seconds, 0.012, 1.2};
    return filtered(tone(held, wobble(steady(hz), 6, 0.004), sawtooth(10)) +
                        tone(held, steady(hz * 1.005), hollow) * 0.5,
                    Pass::Low, glide(hz * 7, hz * 3, seconds));
}

/// `notes` one after another, `gap` seconds apart; with no gap they are a chord.
Wave phrase(const QString& notes, Wave (*instrument)(double, double), double gap, double seconds)
{
    Wave wave;
    int index = 0;
    for (const QString& note : notes.split(u' '))
        wave = wave + after(gap * index++, instrument(hzOfNote(note), seconds));
    return wave;
}

/// Bits that fall after something broke, ever fewer and fainter.
Wave debris(int count, double hz, double seconds)
{
    Random random(count);
    Wave wave;
    for (int bit = 0; bit < count; ++bit) {
        const double share = (bit + random.unit()) / count;
        wave = wave + after(seconds * share * share, click(hz * random.uniform(0.5, 1.6)) * (1 - 0.85 * share));
    }
    return wave;
}

Wave punch(double hz, double seconds)
{
    return driven(thump(hz * 4, hz, seconds) +
                      noise({seconds * 0.6, 0.001}, Pass::Band, glide(2800, 700, seconds), 0.9) * 0.9 +
                      tone({seconds * 0.3}, glide(hz * 9, hz * 3, seconds * 0.3), hollow) * 0.3 + click(4200) * 0.6,
                  2.2);
}

Wave blast(double hz, double seconds)
{
    return driven(thump(hz * 3.5, hz, seconds * 0.7) * 0.8 +
                      noise({seconds, 0.002, 4.5}, Pass::Low, glide(4500, 350, seconds * 0.6), 0.9) * 1.2,
                  2.4) +
           after(0.05, debris(int(seconds * 22), 2000.0, seconds * 0.75)) * 0.22;
}

Wave bubble(double fromHz, double toHz, double seconds)
{
    return tone({seconds, 0.003, 3}, sweep(fromHz, toHz, seconds), mellow);
}

std::vector<Effect> menuEffects()
{
    return {
        {"confirm", "Confirm", -17, 0, inRoom(phrase("C5 G5 C6", chime, 0.05, 0.24) + click(3000) * 0.3, 0.2)},
        {"switch", "Switch", -22, 0.02, tone({0.07}, glide(700, 988, 0.02), mellow) + click(2600) * 0.25},
        {"back", "Back", -19, 0, phrase("G5 C5", chime, 0.07, 0.16) + thump(300, 180, 0.06) * 0.4},
        {"count", "Countdown", -16, 0, inRoom(horn(hzOfNote("G4"), 0.16) + chime(hzOfNote("G5"), 0.22) * 0.6, 0.2)},
        {"go", "Go", -13, 0,
         inRoom(phrase("C5 E5 G5 C6", horn, 0.008, 0.5) * 0.5 + thump(240, 70, 0.25) +
                    noise({0.5}, Pass::High, steady(4500)) * 0.4,
                0.25)},
        {"win", "Win", -13, 0,
         inRoom(phrase("G4 C5 E5 G5", horn, 0.1, 0.12) +
                    after(0.46, phrase("F5 A5", horn, 0.13, 0.14) + phrase("C4 F4", horn, 0, 0.26) * 0.5) +
                    after(0.76, phrase("C4 G4 E5 C6", horn, 0, 0.85) * 0.6 + thump(200, 65, 0.3) +
                                    phrase("C6 E6 G6 C7", chime, 0.07, 0.5) * 0.3),
                0.25)},
        {"lose", "Lose", -16, 0,
         inRoom(phrase("G4 F4 Eb4 D4", horn, 0.19, 0.2) + after(0.8, phrase("C3 Eb3 G3 C4", horn, 0, 0.8) * 0.55),
                0.25)},
    };
}

std::vector<Effect> movementEffects()
{
    return {
        {"jump", "Jump", -21, 0.05,
         tone({0.15, 0.004, 3}, glide(220, 600, 0.2), mellow) + whoosh(700, 2200, 0.09) * 0.35},
        {"air-jump", "Air jump", -21, 0.05,
         bubble(380, 760, 0.08) + after(0.05, bubble(560, 1200, 0.13)) * 0.8 + whoosh(1200, 4200, 0.18) * 0.45},
        {"land", "Land", -23, 0.1, thump(210, 80, 0.1) + noise({0.1}, Pass::Low, glide(2200, 500, 0.08)) * 0.7},
        {"dodge", "Dodge", -21, 0.06, whoosh(4200, 900, 0.22) + tone({0.16, 0.03, 3}, sweep(1100, 420, 0.16)) * 0.15},
        {"respawn", "Respawn", -18, 0,
         inRoom(phrase("C5 E5 G5 B5 D6 G6", chime, 0.06, 0.3) + whoosh(600, 5000, 0.5) * 0.4, 0.3)},
    };
}

std::vector<Effect> combatEffects()
{
    return {
        {"swing", "Swing", -21, 0.1, whoosh(2600, 700, 0.14) + whoosh(5000, 2200, 0.08) * 0.3},
        {"swing-heavy", "Heavy swing", -18, 0.07,
         whoosh(1300, 240, 0.3) + whoosh(3000, 800, 0.2) * 0.35 +
             tone({0.28, 0.08, 3}, sweep(170, 80, 0.28), mellow) * 0.25},
        {"hit", "Hit", -12, 0.09, punch(115, 0.16)},
        {"hit-heavy", "Heavy hit", -9, 0.06,
         inRoom(punch(66, 0.36) + after(0.022, punch(130, 0.14)) * 0.5 + clang(620, 0.25) * 0.15, 0.22)},
        {"armour", "Armour", -15, 0.05,
         driven(clang(310, 0.22) * 0.8 + thump(420, 170, 0.08) + click(2400) * 0.7, 1.5)},
        {"reflect", "Reflect", -15, 0.03,
         inRoom(clang(1320, 0.36) + tone({0.14}, glide(900, 2640, 0.08)) * 0.5 + click(5000) * 0.7, 0.25)},
        {"knockout", "Knockout", -8, 0.03,
         inRoom(blast(52, 0.95) + punch(90, 0.2) * 0.6 +
                    tone({0.8, 0.01, 3}, wobble(sweep(1800, 260, 0.8), 17, 0.04), hollow) * 0.25,
                0.25)},
        {"energy-full", "Energy full", -18, 0,
         inRoom(phrase("G5 D6 G6", chime, 0.07, 0.38) + bubble(390, 780, 0.12) * 0.5, 0.3)},
        {"special", "Special", -14, 0.02,
         inRoom(tone({0.3, 0.2, 1}, wobble(sweep(200, 1050, 0.28), 28, 0.05), sawtooth(7)) * 0.7 +
                    whoosh(500, 6000, 0.36) * 0.6 +
                    after(0.24, phrase("C6 G6", chime, 0, 0.42) * 0.6 + thump(260, 90, 0.18)),
                0.25)},
    };
}

std::vector<Effect> weaponEffects()
{
    return {
        {"pea-shot", "Pea shot", -18, 0.08,
         driven(tone({0.1, 0.001}, glide(1050, 270, 0.07), mellow) + click(1900) * 0.6, 1.4)},
        {"pea-break", "Pea breaks", -21, 0.12,
         bubble(620, 240, 0.05) * 0.7 + noise({0.11}, Pass::Band, glide(3200, 1000, 0.1), 1.6) +
             after(0.04, bubble(700, 1300, 0.04)) * 0.25},
        {"sun-throw", "Sun thrown", -19, 0.05,
         modulated({0.26, 0.015, 3}, glide(330, 700, 0.3), 2, glide(1.6, 0.3, 0.25)) * 0.6 + whoosh(700, 2600, 0.24)},
        {"sun-explode", "Sun explodes", -12, 0.07, blast(72, 0.5) + after(0.02, chime(1175, 0.3)) * 0.15},
        {"big-sun-fall", "Big sun falls", -16, 0.02,
         tone({1.0, 0.3, 0}, wobble(sweep(1700, 380, 1.0), 11, 0.012), mellow) * 0.4 +
             noise({1.0, 0.8, 0}, Pass::Low, sweep(250, 1400, 1.0), 1.2)},
        {"big-sun-explode", "Big sun explodes", -8, 0.03,
         inRoom(blast(44, 1.3) + after(0.11, blast(62, 0.6)) * 0.5 + phrase("D5 A5", chime, 0, 0.7) * 0.12, 0.25)},
        {"needle", "Needle", -22, 0.12,
         tone({0.08, 0.001}, glide(3300, 1400, 0.08)) * 0.5 +
             noise({0.07, 0.004}, Pass::Band, sweep(6000, 3000, 0.07), 3)},
        {"spin", "Spin", -17, 0.04,
         shaped(noise({0.6, 0.08, 1}, Pass::Band, wobble(sweep(600, 2600, 0.6), 14, 0.3), 3) +
                    tone({0.6, 0.08, 1}, sweep(190, 560, 0.6), hollow) * 0.18,
                wobble(steady(1), 14, 0.7))},
        {"slam", "Slam", -9, 0.04,
         inRoom(driven(thump(190, 44, 0.55) * 1.2 + noise({0.5}, Pass::Low, glide(2400, 200, 0.25)) + click(1500) * 0.8,
                       2.8) +
                    after(0.06, debris(13, 1100, 0.45)) * 0.3,
                0.2)},
        {"wave", "Shock wave", -17, 0.06,
         driven(shaped(noise({0.5, 0.04, 2.5}, Pass::Low, sweep(1100, 240, 0.5), 2) +
                           tone({0.45, 0.03, 3}, sweep(130, 70, 0.45), mellow) * 0.4,
                       wobble(steady(0.7), 23, 0.5)),
                1.6)},
    };
}

Wave roar()
{
    const Envelope breath{1.2, 0.12, 1};
    const Curve pitch = [](double time) { return glide(70, 125, 0.3)(time) * sweep(1, 0.55, 1.2)(time); };
    const Wave throat = tone(breath, wobble(pitch, 31, 0.12), sawtooth(30)) +
                        tone(breath, wobble(pitch, 19, 0.2), sawtooth(20)) * 0.6 +
                        noise(breath, Pass::Low, steady(2200)) * 0.8;
    const Wave mouth = filtered(throat, Pass::Band, sweep(800, 380, 1.2), 3) +
                       filtered(throat, Pass::Band, sweep(1500, 900, 1.2), 4) * 0.6;
    return inRoom(driven(normalised(mouth + throat * 0.5), 2.5), 0.3);
}

std::vector<Effect> burrowEffects()
{
    const Wave chirp = tone({0.07, 0.004, 1}, wobble(sweep(760, 1080, 0.07), 70, 0.05), hollow);
    return {
        {"pickup", "Pickup", -18, 0.02,
         inRoom(bubble(500, 1000, 0.05) * 0.6 + after(0.02, phrase("A5 E6 A6", chime, 0.045, 0.2)), 0.2)},
        {"pest-warn", "Pest warning", -20, 0.04, chirp + after(0.1, chirp)},
        {"pest-die", "Pest dies", -16, 0.1,
         tone({0.26, 0.003, 3}, wobble(sweep(950, 170, 0.26), 32, 0.12), hollow) * 0.6 + thump(380, 120, 0.09) +
             debris(7, 2400, 0.16) * 0.7},
        {"spit", "Spit", -20, 0.1,
         noise({0.15, 0.008, 4}, Pass::Band, sweep(900, 3200, 0.12), 4) + bubble(240, 640, 0.09) * 0.6},
        {"boss-roar", "Boss roars", -11, 0.04, roar()},
        {"exit", "Exit", -15, 0,
         inRoom(phrase("E5 G5 A5 B5 E6", chime, 0.085, 0.4) + after(0.34, phrase("E4 B4 G#5", horn, 0, 0.55)) * 0.35 +
                    whoosh(400, 3500, 0.6) * 0.3,
                0.3)},
        {"spikes", "Spikes", -14, 0.06,
         driven(noise({0.14, 0.002}, Pass::Band, sweep(2500, 6500, 0.1), 2.5) + clang(1750, 0.2) * 0.4 +
                    thump(380, 130, 0.1) * 0.8,
                1.8)},
    };
}

} // namespace

std::vector<Effect> allEffects()
{
    std::vector<Effect> effects;
    for (const auto group : {menuEffects, movementEffects, combatEffects, weaponEffects, burrowEffects})
        std::ranges::move(group(), std::back_inserter(effects));
    return effects;
}

} // namespace sprout::sounds
