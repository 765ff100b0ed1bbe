#pragma once

#include "gamecore/audio/Mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QElapsedTimer>
#include <QTimer>
#include <atomic>

namespace sprout {

/// The half of AudioDevice that lives on its thread: pushes a Mixer's frames into one sink on the default output.
class AudioOutput : public QObject {
public:
    AudioOutput();
    ~AudioOutput() override;

    /// Finds the default output, and from then on whichever takes its place.
    void start();
    /// Hands the mixer to `request`, and opens a sink if there is then something to hear.
    void apply(const std::function<void(Speaker&)>& request);
    /// May be asked from any thread.
    bool hasDevice() const { return m_hasDevice; }

private:
    void followDefaultDevice();
    void open();
    void close();
    void retryLater();
    void refill();
    bool needsLongerBuffer();

    Mixer m_mixer;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink; ///< Null while there is nothing to hear.
    QIODevice* m_stream = nullptr;      ///< Owned by the sink.
    std::atomic<bool> m_hasDevice = false;
    QTimer m_refillTimer{this};
    QElapsedTimer m_sinceRefill;
    QTimer m_retryTimer{this};
    std::int64_t m_silentFrames = 0;
    std::chrono::milliseconds m_bufferLength{50};
    int m_underruns = 0; ///< With this length of buffer.
    int m_fruitlessRefills = 0;
    std::vector<Stereo> m_frames;
};

} // namespace sprout
