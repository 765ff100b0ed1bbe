#include "gamecore/audio/Voices.h"

#include <cmath>

namespace sprout {

void Voices::start(const Tone& tone)
{
    if (!tone.samples || tone.samples->values.size() < 2)
        return;

    // Equal power, so that a sound is as loud at the side as in the middle.
    const double pan = std::clamp(tone.pan, -1.0, 1.0);
    const double gain = tone.volume / 32768;
    Voice voice{.samples = tone.samples,
                .step = tone.pitch * tone.samples->rate / m_rate,
                .gain = {float(gain * std::sqrt((1 - pan) / 2)), float(gain * std::sqrt((1 + pan) / 2))},
                .silentAt = (tone.holdSeconds + tone.releaseSeconds) * m_rate,
                .releaseFrames = std::max(1.0, tone.releaseSeconds * m_rate)};
    // Every frame needs a sample on both sides of it.
    voice.length = std::int64_t(std::min(voice.silentAt, double(tone.samples->values.size() - 1) / voice.step));

    if (m_voices.size() < capacity)
        m_voices.push_back(std::move(voice));
    else
        *std::ranges::max_element(m_voices, {}, [](const Voice& old) {
            return double(old.age + 1) / double(old.length + 1);
        }) = std::move(voice);
}

bool Voices::isStarting(const Samples& samples) const
{
    return std::ranges::any_of(m_voices,
                               [&](const Voice& voice) { return voice.age == 0 && voice.samples.get() == &samples; });
}

void Voices::addTo(std::span<Stereo> frames)
{
    for (Voice& voice : m_voices) {
        const std::int16_t* values = voice.samples->values.data();
        const double fadePerFrame = 1 / voice.releaseFrames;
        const std::int64_t end = std::min(voice.length, voice.age + std::ssize(frames));
        for (Stereo* frame = frames.data(); voice.age < end; ++voice.age, ++frame) {
            const double position = double(voice.age) * voice.step;
            const auto index = std::int64_t(position);
            const double value = values[index] + (values[index + 1] - values[index]) * (position - double(index));
            const auto faded = float(value * std::min(1.0, (voice.silentAt - double(voice.age)) * fadePerFrame));
            frame->left += faded * voice.gain.left;
            frame->right += faded * voice.gain.right;
        }
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.age >= voice.length; });
}

} // namespace sprout
