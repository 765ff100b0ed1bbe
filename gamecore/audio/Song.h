#pragma once

#include "gamecore/audio/Voices.h"
#include "gamecore/base/Problem.h"

namespace sprout {

struct Note {
    double startSeconds = 0;
    Tone tone;
};

/// A loop of notes played on short recordings. assets/sounds/README.md describes its file.
struct Song {
    double seconds = 0;
    std::vector<Note> notes; ///< In order, each starting before `seconds`.
};

/// The built-in songs, in alphabetical order.
std::vector<Id> songIds();
QString songPath(Id song);

/// Reads a song and the instruments it names.
Result<Song> readSong(const QString& path);

/// The MIDI number of a note such as "C4" (60), "F#5" or "Bb2". Fails on anything else.
int keyOfNote(const QString& name);

} // namespace sprout
