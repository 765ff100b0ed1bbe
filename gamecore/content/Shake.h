#pragma once

#include "gamecore/base/Id.h"
#include "gamecore/base/Time.h"
#include "gamecore/base/Vector2.h"

namespace sprout {

enum class Waveform { Random, Noise, Sine, Kick };

/// A named camera shake.
struct Shake {
    Id id;
    QString name;
    double strength = 1; ///< Multiplies x, y and roll.
    Waveform waveform = Waveform::Noise;
    double x = 6; ///< Stage pixels.
    double y = 6;
    double roll = 0;       ///< Degrees.
    double frequency = 24; ///< Hz.
    Duration duration = 250ms;
    Duration attack{}; ///< The time it takes to reach full strength.
    double decay = 1;  ///< 0 holds full strength to the end, 1 fades evenly, more fades sooner.

    bool operator==(const Shake&) const = default;
};

struct ShakeOffset {
    Vector2 shift;   ///< Stage pixels.
    double roll = 0; ///< Degrees.

    bool operator==(const ShakeOffset&) const = default;
};

/// Where the shake holds the camera `elapsed` after it began; exactly zero before and after. A kick goes to the right,
/// so mirror x for one to the left.
ShakeOffset sampleShake(const Shake& shake, Duration elapsed);

} // namespace sprout
