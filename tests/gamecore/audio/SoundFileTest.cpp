#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Files.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <QtEndian>
#include <numbers>
#include <sndfile.h>

namespace sprout {
namespace {

template <class... Numbers>
QByteArray packed(Numbers... numbers)
{
    QByteArray bytes;
    const auto append = [&](auto number) {
        bytes.resize(bytes.size() + sizeof number);
        qToLittleEndian(number, bytes.end() - sizeof number);
    };
    (append(numbers), ...);
    return bytes;
}

QByteArray chunk(const char* name, const QByteArray& body)
{
    return name + packed(quint32(body.size())) + body + QByteArray(body.size() % 2, 0);
}

QByteArray formatBody(quint16 tag, quint16 channels, quint16 bits, quint32 rate = 22050)
{
    return packed(tag, channels, rate, rate * channels * bits / 8, quint16(channels * bits / 8), bits);
}

QByteArray wav(const QByteArray& format, const QByteArray& data, const QByteArray& extra = {})
{
    return chunk("RIFF", "WAVE" + extra + chunk("fmt ", format) + chunk("data", data));
}

} // namespace

class SoundFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<Samples> read(const QByteArray& bytes)
    {
        writeFile(m_folder.filePath("sound.wav"), bytes).orThrow();
        return readSoundFile(m_folder.filePath("sound.wav"));
    }

    /// A 441 Hz tone, at 0.8 of full scale on the left and silent on the right.
    QString writeTone(const QString& name, int format, int seconds = 1)
    {
        SF_INFO info{.samplerate = 48000, .channels = 2, .format = format};
        std::vector<float> values(2 * 48000);
        for (std::size_t i = 0; i < values.size(); i += 2)
            values[i] = 0.8F * float(std::sin(double(i) * std::numbers::pi * 441 / 48000));
        SNDFILE* file = sf_open(qPrintable(m_folder.filePath(name)), SFM_WRITE, &info);
        for (int i = 0; i < seconds; ++i)
            sf_write_float(file, values.data(), std::ssize(values));
        sf_close(file);
        return m_folder.filePath(name);
    }

private slots:
    void readsEachFormat_data()
    {
        QTest::addColumn<int>("format");
        QTest::newRow("tone.ogg") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS);
        QTest::newRow("tone.opus") << (SF_FORMAT_OGG | SF_FORMAT_OPUS);
        QTest::newRow("TONE.MP3") << (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
        QTest::newRow("tone.flac") << (SF_FORMAT_FLAC | SF_FORMAT_PCM_24);
        QTest::newRow("tone.aiff") << (SF_FORMAT_AIFF | SF_FORMAT_PCM_16);
        QTest::newRow("adpcm.wav") << (SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM);
        QTest::newRow("ogg.wav") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    }

    void readsEachFormat()
    {
        QFETCH(int, format);
        const QString path = writeTone(QTest::currentDataTag(), format);
        QVERIFY(hasSoundSuffix(path));
        const Samples samples = *readSoundFile(path);
        QCOMPARE(samples.rate, 48000);
        QVERIFY(std::abs(std::ssize(samples.values) - 48000) < 2400);
        for (std::size_t i = 2000; i < 46000; ++i)
            QVERIFY(std::abs(samples.values[i] / 32768.0 -
                             0.4 * std::sin(double(i) * 2 * std::numbers::pi * 441 / 48000)) < 0.04);
    }

    void damageInTheMiddleIsNamed()
    {
        QByteArray bytes = *readFile(writeTone("long.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 4));
        QVERIFY(read(bytes.first(bytes.size() / 2))->values.size() > 48000);
        QVERIFY(read(bytes.replace(bytes.size() / 4, 100, QByteArray(100, 'x'))).problem().cause.contains("damaged"));
    }

    void readsHalfThenLowest_data()
    {
        const QByteArray shorts = packed(qint16(16384), qint16(-32768));
        const QByteArray plain = wav(formatBody(1, 1, 16), shorts);
        const QByteArray floatExtension =
            packed(quint16(22), quint16(32), 4, quint16(3)) + QByteArray::fromHex("0000 0000 1000 8000 00aa00389b71");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("8-bit") << wav(formatBody(1, 1, 8), packed(quint8(192), quint8(0)));
        QTest::newRow("16-bit") << plain;
        QTest::newRow("24-bit") << wav(formatBody(1, 1, 24), QByteArray::fromHex("000040000080"));
        QTest::newRow("32-bit") << wav(formatBody(1, 1, 32), packed(0x40000000U, 0x80000000U));
        QTest::newRow("float past full scale") << wav(formatBody(3, 1, 32), packed(0.5F, -3.0F));
        QTest::newRow("double") << wav(formatBody(3, 1, 64), packed(0.5, -1.0));
        QTest::newRow("extensible") << wav(formatBody(0xfffe, 1, 32) + floatExtension, packed(0.5F, -1.0F));
        QTest::newRow("three channels") << wav(formatBody(3, 3, 64), packed(1.0, qQNaN(), 0.5, -1.0, -1.0, -1.0));
        QTest::newRow("odd chunk first") << wav(formatBody(1, 1, 16), shorts, chunk("LIST", "odd"));
        QTest::newRow("tags last") << plain + chunk("id3 ", "title");
        QTest::newRow("cut short") << wav(formatBody(1, 1, 16), shorts + shorts).chopped(3);
        QTest::newRow("size never written") << wav(formatBody(1, 1, 16), {}) + shorts;
    }

    void readsHalfThenLowest()
    {
        QFETCH(QByteArray, bytes);
        const Result<Samples> result = read(bytes);
        QVERIFY2(result, qPrintable(result ? QString() : result.problem().cause));
        const Samples& samples = *result;
        QCOMPARE(samples.rate, 22050);
        QCOMPARE(samples.values, (std::vector<std::int16_t>{16384, -32768}));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("text") << QByteArray("hello, this is no sound") << "not a WAV";
        QTest::newRow("broken Ogg") << QByteArray("OggS and more bytes") << "damaged";
        QTest::newRow("no channels") << wav(formatBody(1, 0, 16), "abcd") << "Channel count is zero";
        QTest::newRow("low rate") << wav(formatBody(1, 1, 16, 20), "abcd") << "20 Hz";
        QTest::newRow("no bits") << wav(formatBody(1, 1, 0), "abcd") << "damaged";
        QTest::newRow("no samples") << wav(formatBody(1, 1, 16), {}) << "empty";
        QTest::newRow("no samples, tags last") << wav(formatBody(1, 1, 16), {}) + chunk("LIST", "INFO") << "empty";
    }

    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Samples> samples = read(bytes);
        QVERIFY(!samples);
        QVERIFY2(samples.problem().cause.contains(cause), qPrintable(samples.problem().cause));
        QVERIFY(samples.problem().file.endsWith("sound.wav"));
    }

    void aFileCutBeforeItsFirstSampleIsRefused()
    {
        const QByteArray whole = wav(formatBody(1, 1, 16), "ab");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!read(whole.first(size)));
    }
};

SPROUT_SUITE(SoundFileTest, "audio")

} // namespace sprout

#include "SoundFileTest.moc"
