#include "gamecore/audio/SongPlayer.h"

namespace sprout {

void SongPlayer::addTo(std::span<Stereo> frames)
{
    while (!frames.empty()) {
        const bool lapIsEnding = m_nextNote == m_song.notes.size();
        const std::int64_t wait =
            frameAt(lapIsEnding ? m_song.seconds : m_song.notes[m_nextNote].startSeconds) - m_frame;
        if (wait > 0) {
            const std::size_t count = std::min(frames.size(), std::size_t(wait));
            m_voices.addTo(frames.first(count));
            frames = frames.subspan(count);
            m_frame += std::int64_t(count);
        } else if (lapIsEnding) {
            m_frame = 0;
            m_nextNote = 0;
        } else {
            m_voices.start(m_song.notes[m_nextNote++].tone);
        }
    }
}

} // namespace sprout
