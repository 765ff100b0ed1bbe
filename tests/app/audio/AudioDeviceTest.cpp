#include "app/audio/AudioDevice.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace sprout {

class AudioDeviceTest : public QObject {
    Q_OBJECT

private slots:
    void withNoDeviceItIsQuietAndKeepsNothing()
    {
        const QTemporaryDir empty;
        qputenv("PULSE_SERVER", "unix:" + empty.filePath("none").toUtf8());
        QTest::failOnWarning(QRegularExpression(".*"));
        const Sound sound{.samples = std::make_shared<Samples>(Samples{std::vector<std::int16_t>(1000)})};
        AudioDevice device;
        device.setVolumes(1, 1);
        device.playMusic("menu");
        device.play(sound, 0);
        QCOMPARE(sound.samples.use_count(), 1);
    }
};

SPROUT_SUITE(AudioDeviceTest, "audio")

} // namespace sprout

#include "AudioDeviceTest.moc"
