#include "app/audio/AudioDevice.h"

#include "app/audio/AudioOutput.h"

namespace sprout {
namespace {

thread_local bool isAudioThread = false;

/// Qt Multimedia warns, without a logging category, when there is no sound server or a device goes away. Neither is a
/// fault. The second warning comes from the server library's own thread.
void hideDeviceWarnings()
{
    static const QtMessageHandler previous =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            const bool isHidden = type == QtWarningMsg && (isAudioThread || message.contains("Stream error: "));
            if (!isHidden && previous)
                previous(type, context, message);
        });
}

} // namespace

AudioDevice::AudioDevice() : m_output(new AudioOutput)
{
    hideDeviceWarnings();
    m_thread.setObjectName("audio");
    m_output->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::started, m_output, [output = m_output] {
        isAudioThread = true;
        output->start();
    });
    QObject::connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.start(QThread::TimeCriticalPriority);
}

AudioDevice::~AudioDevice()
{
    m_thread.quit();
    m_thread.wait();
}

void AudioDevice::play(const Sound& sound, double pan)
{
    if (m_output->hasDevice())
        send([=](Speaker& mixer) { mixer.play(sound, pan); });
}

void AudioDevice::playMusic(Id song)
{
    send([=](Speaker& mixer) { mixer.playMusic(song); });
}

void AudioDevice::setVolumes(double music, double effects)
{
    send([=](Speaker& mixer) { mixer.setVolumes(music, effects); });
}

void AudioDevice::send(std::function<void(Speaker&)> request)
{
    QMetaObject::invokeMethod(m_output, [output = m_output, request = std::move(request)] { output->apply(request); });
}

} // namespace sprout
