#pragma once

#include "gamecore/audio/Song.h"

#include <cmath>

namespace sprout {

/// Plays a song for ever. Notes start on their exact frame and ring on over the end of the loop, so it has no seam.
class SongPlayer {
public:
    SongPlayer(Song song, int rate) : m_song(std::move(song)), m_rate(rate), m_voices(rate) {}

    void addTo(std::span<Stereo> frames);

private:
    std::int64_t frameAt(double seconds) const { return std::llround(seconds * m_rate); }

    Song m_song;
    int m_rate;
    Voices m_voices;
    std::int64_t m_frame = 0; ///< Since the start of this lap.
    std::size_t m_nextNote = 0;
};

} // namespace sprout
