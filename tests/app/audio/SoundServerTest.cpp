#include "app/audio/AudioDevice.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace sprout {

/// Plays into a PulseAudio server of its own, whose only output goes nowhere.
class SoundServerTest : public QObject {
    Q_OBJECT

    static QString ask(const QStringList& command)
    {
        QProcess client;
        client.start("pacmd", command);
        client.waitForFinished();
        return client.readAllStandardOutput();
    }
    /// The server's number for the program's stream; empty if it has none.
    static QString stream() { return QRegularExpression("index: (\\d+)").match(ask({"list-sink-inputs"})).captured(1); }

    QTemporaryDir m_folder;
    QProcess m_server;

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty())
            QSKIP("PulseAudio is not installed");
        qputenv("PULSE_RUNTIME_PATH", m_folder.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("native").toUtf8());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_server.start("pulseaudio", {"-n", "--exit-idle-time=30", "-L", "module-null-sink", "-L",
                                      "module-native-protocol-unix", "-L", "module-cli-protocol-unix"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_folder.filePath("cli")), 20000);
    }
    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void soundComesBackAfterItsStreamIsKilled_data()
    {
        QTest::addColumn<int>("silenceBefore");
        QTest::addColumn<int>("silenceAfter");
        QTest::newRow("while playing") << 0 << 0;
        QTest::newRow("while falling silent") << 1000 << 3000;
        QTest::newRow("long silent") << 5000 << 100;
    }
    void soundComesBackAfterItsStreamIsKilled()
    {
        QFETCH(int, silenceBefore);
        QFETCH(int, silenceAfter);
        const Sound click{.samples = std::make_shared<Samples>(Samples{std::vector<std::int16_t>(1000, 9000)})};
        AudioDevice device;
        device.setVolumes(0, 1);
        QString killed;
        const auto isHeard = [&] {
            device.play(click, 0);
            const QString playing = stream();
            return !playing.isEmpty() && playing != killed;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), 20000);
        killed = stream();
        QTest::qWait(silenceBefore);
        ask({"kill-sink-input", killed});
        QTest::qWait(silenceAfter);
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), 20000);
    }
};

SPROUT_SUITE(SoundServerTest, "audio")

} // namespace sprout

#include "SoundServerTest.moc"
