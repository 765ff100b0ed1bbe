#pragma once

#include "gamecore/audio/Speaker.h"

#include <QThread>

namespace sprout {

class AudioOutput;

/// Plays on the system's default output, or silently while there is none. Opening the device and mixing happen on a
/// thread of their own, so neither a slow sound server nor a busy window holds up the other.
class AudioDevice : public Speaker {
public:
    AudioDevice();
    ~AudioDevice() override;

    /// Dropped while there is no device: an effect that comes late is worse than none.
    void play(const Sound& sound, double pan) override;
    void playMusic(Id song) override;
    void setVolumes(double music, double effects) override;

private:
    void send(std::function<void(Speaker&)> request);

    QThread m_thread;
    AudioOutput* m_output; ///< Lives on the thread, and is deleted as that ends.
};

} // namespace sprout
