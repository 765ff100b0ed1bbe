#pragma once

#include "gamecore/content/Sound.h"

namespace sprout {

/// Where the game sends what should be heard. It is called from the GUI thread, and no call waits for a device.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// `pan` runs from -1 (left) to 1 (right). The pitch is varied by the sound's spread.
    virtual void play(const Sound& sound, double pan) = 0;
    /// Crossfades to one of songIds(). The song that is playing goes on, and the empty id stops the music.
    virtual void playMusic(Id song) = 0;
    /// Each from 0 (silent) to 1.
    virtual void setVolumes(double music, double effects) = 0;
};

} // namespace sprout
