#pragma once

#include "assets/source/sounds/Wave.h"

#include <map>

namespace sprout::sounds {

/// One recorded note, which a song plays faster or slower to get the others.
struct Instrument {
    QString root;          ///< The note that was recorded.
    double releaseSeconds; ///< How long a note rings after its written end.
    Wave wave;
    double fullVolume = 1; ///< What saveWave() returned.
};

using Instruments = std::map<QString, Instrument>;

Instruments allInstruments();

} // namespace sprout::sounds
