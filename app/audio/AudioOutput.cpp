#include "app/audio/AudioOutput.h"

#include <QCoreApplication>
#include <QMediaDevices>

namespace sprout {
namespace {

using namespace std::chrono_literals;

constexpr auto refillInterval = 8ms;
constexpr auto retryInterval = 1s;
/// Longer than a sleeping wireless device takes to wake.
constexpr auto stallLength = 3s;
/// A short buffer makes effects prompt. On a machine too busy to keep it filled, it grows.
constexpr int underrunsBeforeGrowing = 3;
constexpr auto bufferGrowth = 35ms;
constexpr auto longestBuffer = 120ms;
/// The sink is closed after this much silence. It is never suspended: Qt aborts if it suspends or resumes a PulseAudio
/// stream that has died.
constexpr int framesBeforeSleep = 2 * Mixer::rate;

QAudioFormat mixerFormat()
{
    QAudioFormat format;
    format.setSampleRate(Mixer::rate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Float);
    return format;
}

} // namespace

AudioOutput::AudioOutput()
{
    m_refillTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_refillTimer, &QTimer::timeout, this, &AudioOutput::refill);
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &AudioOutput::followDefaultDevice);
}

AudioOutput::~AudioOutput()
{
    close();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void AudioOutput::start()
{
    // Queued, because the sound server's own thread may send this while it holds its lock.
    connect(new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this, &AudioOutput::followDefaultDevice,
            Qt::QueuedConnection);
    followDefaultDevice();
}

void AudioOutput::apply(const std::function<void(Speaker&)>& request)
{
    request(m_mixer);
    if (m_mixer.isSilent())
        return;
    m_silentFrames = 0;
    if (m_hasDevice && !m_sink)
        followDefaultDevice();
}

void AudioOutput::followDefaultDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (m_sink && device.id() == m_device.id() && m_sink->state() != QAudio::StoppedState)
        return;
    close();
    m_device = device;
    m_hasDevice = !device.isNull();
    if (!m_hasDevice)
        retryLater();
    else if (!m_mixer.isSilent())
        open();
}

void AudioOutput::open()
{
    m_sink = std::make_unique<QAudioSink>(m_device, mixerFormat());
    m_sink->setBufferSize(mixerFormat().bytesForDuration(std::chrono::microseconds(m_bufferLength).count()));
    m_stream = m_sink->start();
    if (!m_stream) {
        retryLater();
        return;
    }
    m_fruitlessRefills = 0;
    m_sinceRefill.start();
    m_refillTimer.start(refillInterval);
    refill();
}

void AudioOutput::close()
{
    m_refillTimer.stop();
    m_stream = nullptr;
    if (!m_sink)
        return;
    // A PulseAudio sink runs the event loop as it is destroyed, which must not happen half way through a change.
    m_sink->stop();
    m_sink.release()->deleteLater();
}

void AudioOutput::retryLater()
{
    close();
    m_hasDevice = false;
    m_retryTimer.start(retryInterval);
}

void AudioOutput::refill()
{
    // A sink whose device was unplugged may never say so: it just takes no more frames.
    if (m_sink->state() == QAudio::StoppedState || ++m_fruitlessRefills > stallLength / refillInterval) {
        retryLater();
        return;
    }
    if (needsLongerBuffer()) {
        m_bufferLength += bufferGrowth;
        m_underruns = 0;
        close();
        followDefaultDevice();
        return;
    }
    m_frames.resize(std::max<qsizetype>(0, m_sink->bytesFree()) / sizeof(Stereo));
    if (m_frames.empty())
        return;
    m_silentFrames = m_mixer.isSilent() ? m_silentFrames + std::ssize(m_frames) : 0;
    m_mixer.render(m_frames);
    if (m_stream->write(reinterpret_cast<const char*>(m_frames.data()), std::ssize(m_frames) * qint64(sizeof(Stereo))) >
        0)
        m_fruitlessRefills = 0;
    if (m_silentFrames > framesBeforeSleep)
        close();
}

bool AudioOutput::needsLongerBuffer()
{
    // The sink does not report running dry. Part of its buffer is with the sound server, so that happens early.
    if (std::chrono::milliseconds(m_sinceRefill.restart()) > m_bufferLength * 0.6)
        ++m_underruns;
    return m_underruns >= underrunsBeforeGrowing && m_bufferLength < longestBuffer;
}

} // namespace sprout
