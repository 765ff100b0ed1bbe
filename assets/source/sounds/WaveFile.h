#pragma once

#include "assets/source/sounds/Wave.h"

namespace sprout::sounds {

/// Writes a 16-bit WAV file that peaks just under full scale, without silence at its end and at half the rate if it
/// has no treble. Returns the volume at which its loudest tenth of a second is at 0 dB, deep bass left aside.
double saveWave(const QString& path, const Wave& wave);
/// The volume that brings a file for which saveWave() returned `fullVolume` to `decibels`, to three decimals.
double volumeFor(double decibels, double fullVolume);

} // namespace sprout::sounds
