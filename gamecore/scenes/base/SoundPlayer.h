#pragma once

#include "gamecore/audio/Speaker.h"
#include "gamecore/content/Stock.h"
#include "gamecore/scenes/base/ContentSource.h"

namespace sprout {

/// Plays the content's sounds, by their ids. One that the content lacks is silence.
class SoundPlayer {
public:
    SoundPlayer(Speaker& speaker, const ContentSource& source) : m_speaker(speaker), m_source(source) {}

    void play(StockSound sound, double pan = 0) { playById(sound, pan); }
    void playById(Id sound, double pan = 0)
    {
        if (const Sound* found = m_source.isLoaded() ? m_source.snapshot()->sounds.find(sound) : nullptr)
            m_speaker.play(*found, pan);
    }
    void playMusic(Id song) { m_speaker.playMusic(song); }

private:
    Speaker& m_speaker;
    const ContentSource& m_source;
};

} // namespace sprout
