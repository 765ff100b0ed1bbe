#include "gamecore/audio/Mixer.h"

#include <cmath>

namespace sprout {
namespace {

constexpr std::size_t mostSongsAtOnce = 3;
/// The limiter leaves everything under this level as it is.
constexpr float limiterKnee = 0.7F;
constexpr float limiterRecoverySeconds = 0.15F;

/// Squaring makes the steps of a slider sound about even.
double gainOfVolume(double volume)
{
    return std::pow(std::clamp(volume, 0.0, 1.0), 2);
}

} // namespace

void Mixer::play(const Sound& sound, double pan)
{
    if (!sound.samples || m_effectsGain == 0 || m_effects.isStarting(*sound.samples))
        return;
    m_effects.start({.samples = sound.samples,
                     .pitch = 1 + m_random.uniform(-sound.pitchSpread, sound.pitchSpread),
                     .volume = sound.volume * m_effectsGain,
                     .pan = pan});
}

void Mixer::playMusic(Id song)
{
    m_song = song;
    if (!song || std::ranges::find(m_music, song, &Music::id) != m_music.end())
        return;
    if (Result<Song> read = readSong(songPath(song))) {
        if (m_music.size() == mostSongsAtOnce)
            m_music.erase(std::ranges::min_element(m_music, {}, &Music::gain));
        m_music.push_back({song, SongPlayer(std::move(*read), rate)});
    }
}

void Mixer::setVolumes(double music, double effects)
{
    m_musicGain = gainOfVolume(music);
    m_effectsGain = gainOfVolume(effects);
    if (m_effectsGain == 0)
        m_effects.clear();
}

void Mixer::render(std::span<Stereo> frames)
{
    std::ranges::fill(frames, Stereo());
    m_effects.addTo(frames);
    for (Music& music : m_music) {
        if (isAudible(music))
            addMusic(music, frames);
    }
    std::erase_if(m_music, [&](const Music& music) { return !isAudible(music) && music.id != m_song; });
    limit(frames);
}

bool Mixer::isSilent() const
{
    return m_effects.count() == 0 &&
           std::ranges::none_of(m_music, [&](const Music& music) { return isAudible(music); });
}

float Mixer::targetGain(const Music& music) const
{
    return music.id == m_song ? float(m_musicGain) : 0;
}

bool Mixer::isAudible(const Music& music) const
{
    return music.gain > 0 || targetGain(music) > 0;
}

void Mixer::addMusic(Music& music, std::span<Stereo> frames)
{
    m_scratch.assign(frames.size(), {});
    music.player.addTo(m_scratch);
    constexpr auto step = float(1 / (crossfadeSeconds * rate));
    const float target = targetGain(music);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        music.gain = std::clamp(target, music.gain - step, music.gain + step);
        frames[index].left += m_scratch[index].left * music.gain;
        frames[index].right += m_scratch[index].right * music.gain;
    }
}

void Mixer::limit(std::span<Stereo> frames)
{
    constexpr float decay = 1 - 1 / (limiterRecoverySeconds * rate);
    constexpr float headroom = 0.99F - limiterKnee;
    for (Stereo& frame : frames) {
        m_peak = std::max({std::abs(frame.left), std::abs(frame.right), m_peak * decay, limiterKnee});
        if (const float excess = m_peak - limiterKnee; excess > 0) {
            const float gain = (limiterKnee + headroom * excess / (excess + headroom)) / m_peak;
            frame = {frame.left * gain, frame.right * gain};
        }
    }
}

} // namespace sprout
