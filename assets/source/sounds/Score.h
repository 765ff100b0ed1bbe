#pragma once

#include "assets/source/sounds/Instruments.h"

#include <QByteArray>

namespace sprout::sounds {

/// One player in the band.
struct Part {
    QString instrument;
    double decibels = -24; ///< Of one note.
    double pan = 0;
    double echo = 0;
    QString lowest = "C4"; ///< Chord notes are taken from here upwards.
};

/// What one instrument plays, in a song file's notation with bars between "|". It repeats to fill its section. A step
/// may also follow the chord: r, t, f and o are its root, third, fifth and octave; 1 to 9 count its notes upwards;
/// c is all of them together.
struct Line {
    QString instrument;
    QString bars;
};

struct Section {
    QString chords; ///< One word for each bar, such as "Am7"; "F,G" changes halfway.
    std::vector<Line> lines;
};

/// `section` with more lines, each replacing any earlier one for its instrument.
Section with(Section section, const std::vector<Line>& lines);

struct Score {
    const char* id;
    double tempo = 120; ///< Beats a minute.
    int beatsPerBar = 4;
    double swing = 0;
    std::vector<Part> parts;
    std::vector<Section> sections;
};

/// Spells out every part, bar by bar, as the file that the game plays.
QByteArray songFile(const Score& score, const Instruments& instruments);

} // namespace sprout::sounds
