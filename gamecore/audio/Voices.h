#pragma once

#include "gamecore/content/Sound.h"

#include <limits>
#include <span>

namespace sprout {

/// One instant of both channels. Full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    bool operator==(const Stereo&) const = default;
};

/// One playing of a recording: an effect, or a note of a song.
struct Tone {
    std::shared_ptr<const Samples> samples;
    double pitch = 1; ///< 2 is an octave up.
    double volume = 1;
    double pan = 0;                                               ///< From -1 (left) to 1 (right).
    double holdSeconds = std::numeric_limits<double>::infinity(); ///< Until it starts to fade.
    double releaseSeconds = 0.05;                                 ///< How long that fade takes.
};

/// A bounded number of tones sounding together.
class Voices {
public:
    static constexpr std::size_t capacity = 32;

    explicit Voices(int rate) : m_rate(rate) {}

    /// When all voices are busy, the tone that is nearest its end gives way.
    void start(const Tone& tone);
    /// Whether `samples` were started since the last addTo().
    bool isStarting(const Samples& samples) const;
    /// Adds the next frames of every tone to what `frames` holds.
    void addTo(std::span<Stereo> frames);

    std::size_t count() const { return m_voices.size(); }
    void clear() { m_voices.clear(); }

private:
    struct Voice {
        std::shared_ptr<const Samples> samples;
        double step = 1; ///< Samples for each frame.
        Stereo gain;
        double silentAt = 0;      ///< The age at which the release ends.
        double releaseFrames = 1; ///< At least 1.
        std::int64_t length = 0;  ///< Frames.
        std::int64_t age = 0;     ///< Frames.
    };

    int m_rate;
    std::vector<Voice> m_voices;
};

} // namespace sprout
