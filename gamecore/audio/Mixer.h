#pragma once

#include "gamecore/audio/SongPlayer.h"
#include "gamecore/audio/Speaker.h"
#include "gamecore/base/Random.h"

namespace sprout {

/// Turns what a Speaker is told into stereo frames. It knows no device, clock or thread.
class Mixer : public Speaker {
public:
    static constexpr int rate = 48000; ///< Hz.
    static constexpr double crossfadeSeconds = 0.6;

    /// A sound played twice at one instant is heard once, not twice as loud.
    void play(const Sound& sound, double pan) override;
    /// A song that does not exist is silence.
    void playMusic(Id song) override;
    /// Music that is turned right down waits where it is.
    void setVolumes(double music, double effects) override;

    /// Overwrites `frames` with what comes next, which never passes full scale.
    void render(std::span<Stereo> frames);
    /// Whether render() will give only silence until something is played or turned up.
    bool isSilent() const;

private:
    struct Music {
        Id id;
        SongPlayer player;
        float gain = 0; ///< Moves evenly to targetGain(), because a jump would click.
    };

    float targetGain(const Music& music) const;
    bool isAudible(const Music& music) const;
    void addMusic(Music& music, std::span<Stereo> frames);
    void limit(std::span<Stereo> frames);

    Voices m_effects{rate};
    std::vector<Music> m_music; ///< The song that was asked for, and those still fading out.
    Id m_song;
    double m_musicGain = 1;
    double m_effectsGain = 1;
    float m_peak = 0; ///< The limiter's memory of recent loudness.
    Random m_random;
    std::vector<Stereo> m_scratch;
};

} // namespace sprout
