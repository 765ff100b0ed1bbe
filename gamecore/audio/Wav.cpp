#include "gamecore/audio/Wav.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

#include <QtEndian>
#include <cmath>

namespace sprout {
namespace {

enum WavTag : std::uint16_t { Pcm = 1, Float = 3, Extensible = 0xfffe };

struct WavFormat {
    bool isFloat = false;
    int channels = 1;
    int rate = 0;
    int sampleBytes = 2;
};

template <class T>
T little(QByteArrayView bytes, qsizetype offset = 0)
{
    return qFromLittleEndian<T>(bytes.data() + offset);
}

QString encodingName(std::uint16_t tag)
{
    switch (tag) {
    case 0x02:
    case 0x11: return "ADPCM";
    case 0x06: return "A-law";
    case 0x07: return "mu-law";
    case 0x31: return "GSM";
    case 0x55: return "MP3";
    default: return tr("encoding %1").arg(tag);
    }
}

void requireWavHeader(QByteArrayView bytes)
{
    if (bytes.size() >= 12 && (bytes.startsWith("RIFF") || bytes.startsWith("RF64")) &&
        bytes.sliced(8).startsWith("WAVE"))
        return;
    static constexpr std::pair<const char*, const char*> others[] = {{"OggS", "Ogg"},  {"fLaC", "FLAC"},
                                                                     {"ID3", "MP3"},   {"\xff\xfb", "MP3"},
                                                                     {"FORM", "AIFF"}, {"RIFX", "big-endian RIFX"}};
    for (const auto& [magic, name] : others) {
        if (bytes.startsWith(magic))
            fail(tr("is %1 audio; save it as an uncompressed WAV file").arg(name));
    }
    fail(tr("is not a WAV file"));
}

/// The body of the first chunk with this name, or as much of it as the file holds.
QByteArrayView findWavChunk(QByteArrayView bytes, const char* name)
{
    for (qsizetype offset = 12; offset + 8 <= bytes.size();) {
        const qsizetype size = little<quint32>(bytes, offset + 4);
        const QByteArrayView rest = bytes.sliced(offset + 8);
        if (bytes.sliced(offset).startsWith(name)) {
            // A recorder that could not seek back leaves the sizes at zero or at their largest value.
            const bool isUnsized = size == 0 && !rest.startsWith("LIST") && !rest.startsWith("id3 ");
            return isUnsized ? rest : rest.first(std::min(size, rest.size()));
        }
        offset += 8 + size + size % 2;
    }
    fail(tr("is truncated or damaged: it has no \"%1\" chunk").arg(QString(name).trimmed()));
}

WavFormat readWavFormat(QByteArrayView chunk)
{
    if (chunk.size() < 16 || (little<quint16>(chunk) == Extensible && chunk.size() < 26))
        fail(tr("is truncated or damaged: its format chunk is cut short"));
    const auto tag = little<quint16>(chunk, little<quint16>(chunk) == Extensible ? 24 : 0);
    const int channels = little<quint16>(chunk, 2);
    const auto rate = little<quint32>(chunk, 4);
    const int bits = little<quint16>(chunk, 14);

    if (tag != Pcm && tag != Float)
        fail(tr("is compressed (%1); save it as an uncompressed WAV file").arg(encodingName(tag)));
    if (channels == 0)
        fail(tr("has no channels"));
    if (rate < 1000 || rate > 768000)
        fail(tr("its sample rate of %1 Hz is outside 1000 to 768000").arg(rate));
    if (tag == Float ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        fail(tr("has %1-bit samples, which are not supported; save it with 16 bits").arg(bits));
    return {tag == Float, channels, int(rate), (bits + 7) / 8};
}

/// From -1 to 1.
double wavSample(const char* bytes, const WavFormat& format)
{
    if (format.isFloat) {
        const double value =
            format.sampleBytes == 4 ? qFromLittleEndian<float>(bytes) : qFromLittleEndian<double>(bytes);
        return std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0);
    }
    if (format.sampleBytes == 1)
        return (quint8(*bytes) - 128) / 128.0;
    // The two highest bytes are all that is kept.
    return qFromLittleEndian<qint16>(bytes + format.sampleBytes - 2) / 32768.0;
}

} // namespace

Result<Samples> readWav(const QString& path)
{
    return attempt(path, [&] {
        const QByteArray bytes = *readFile(path);
        requireWavHeader(bytes);
        const WavFormat format = readWavFormat(findWavChunk(bytes, "fmt "));
        const QByteArrayView data = findWavChunk(bytes, "data");

        Samples samples{.rate = format.rate};
        samples.values.resize(data.size() / (format.channels * format.sampleBytes));
        if (samples.values.empty())
            fail(tr("is empty: it has no samples"));
        const char* next = data.data();
        for (std::int16_t& value : samples.values) {
            double sum = 0;
            for (int channel = 0; channel < format.channels; ++channel, next += format.sampleBytes)
                sum += wavSample(next, format);
            value = std::int16_t(std::min(std::lround(sum / format.channels * 32768), 32767L));
        }
        return samples;
    });
}

} // namespace sprout
