#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/content/Sound.h"

#include <QStringList>

namespace sprout {

/// Like "*.wav", for a file dialog.
QStringList soundPatterns();
bool hasSoundSuffix(const QString& path);

/// Reads WAV, Ogg, MP3, FLAC or AIFF, and mixes all channels to one. A file that was cut short gives the samples it
/// has. Any thread may call it.
Result<Samples> readSoundFile(const QString& path);

} // namespace sprout
