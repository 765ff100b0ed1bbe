#pragma once

#include "gamecore/content/Sound.h"

namespace sprout {

/// Where the game sends what should be heard; a plain one is silent. The GUI thread calls it, and no call waits.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// `pan` runs from -1 (left) to 1 (right). The pitch is varied by the sound's spread.
    virtual void play(const Sound& /*sound*/, double /*pan*/) {}
    /// Crossfades to one of songIds(). The song that is playing goes on, and the empty id stops the music.
    virtual void playMusic(Id /*song*/) {}
    /// Each from 0 (silent) to 1.
    virtual void setVolumes(double /*music*/, double /*effects*/) {}
};

} // namespace sprout
