#include "gamecore/audio/SoundFile.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QtEndian>
#include <cmath>
#include <mutex>
#include <sndfile.h>
#include <span>

namespace sprout {
namespace {

/// As many as the largest uncompressed file holds.
constexpr std::int64_t mostSamples = limits::dataFileBytes;

/// libsndfile, reading from memory, as the built-in sounds are not files.
class SoundDecoder {
public:
    explicit SoundDecoder(const QByteArray& bytes)
    {
        m_bytes.setData(bytes);
        m_bytes.open(QIODevice::ReadOnly);
        SF_VIRTUAL_IO io{.get_filelen = sizeOf, .seek = seekIn, .read = readFrom, .tell = positionIn};
        // Why a file did not open is kept in a global.
        static std::mutex opening;
        const std::scoped_lock lock(opening);
        m_file.reset(sf_open_virtual(&io, SFM_READ, &m_info, &m_bytes));
        if (!m_file && sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT)
            fail(tr("is not a WAV, Ogg, MP3, FLAC or AIFF sound"));
        if (!m_file)
            failAsDamaged();
    }

    const SF_INFO& info() const { return m_info; }

    /// Fills `block` with interleaved channels, from -1 to 1, and gives the part that was filled.
    std::span<const float> read(std::span<float> block)
    {
        const sf_count_t frames = sf_readf_float(m_file.get(), block.data(), std::ssize(block) / m_info.channels);
        if (sf_error(m_file.get()) != SF_ERR_NO_ERROR && !m_bytes.atEnd())
            failAsDamaged();
        return block.first(std::size_t(std::max<sf_count_t>(frames, 0) * m_info.channels));
    }

private:
    [[noreturn]] void failAsDamaged() const
    {
        fail(tr("is truncated or damaged: %1").arg(QString::fromUtf8(sf_strerror(m_file.get())).simplified()));
    }

    static sf_count_t sizeOf(void* buffer) { return static_cast<QBuffer*>(buffer)->size(); }
    static sf_count_t positionIn(void* buffer) { return static_cast<QBuffer*>(buffer)->pos(); }
    static sf_count_t readFrom(void* into, sf_count_t count, void* buffer)
    {
        return count > 0 ? static_cast<QBuffer*>(buffer)->read(static_cast<char*>(into), count) : 0;
    }
    static sf_count_t seekIn(sf_count_t offset, int whence, void* buffer)
    {
        const sf_count_t from = whence == SEEK_CUR ? positionIn(buffer) : whence == SEEK_END ? sizeOf(buffer) : 0;
        static_cast<QBuffer*>(buffer)->seek(from + std::clamp(offset, -from, sizeOf(buffer) - from));
        return positionIn(buffer);
    }

    QBuffer m_bytes;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> m_file{nullptr, sf_close};
};

/// A recorder that could not seek back leaves the size of a WAV's samples at zero, which libsndfile believes.
QByteArray withDataSize(QByteArray bytes)
{
    const QByteArrayView unsized("data\0\0\0\0", 8);
    const qsizetype chunk = bytes.startsWith("RIFF") ? bytes.left(256).indexOf(unsized) : -1;
    if (chunk < 0)
        return bytes;
    const QByteArrayView rest = QByteArrayView(bytes).sliced(chunk + unsized.size());
    if (!rest.startsWith("LIST") && !rest.startsWith("id3 "))
        qToLittleEndian(quint32(rest.size()), bytes.data() + chunk + 4);
    return bytes;
}

std::int16_t mixedToOne(std::span<const float> channels)
{
    float sum = 0;
    for (const float value : channels)
        sum += std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
    return std::int16_t(std::min(qRound(sum / float(channels.size()) * 32768), 32767));
}

} // namespace

QStringList soundPatterns()
{
    return {"*.wav", "*.ogg", "*.oga", "*.opus", "*.mp3", "*.flac", "*.aif", "*.aiff"};
}

bool hasSoundSuffix(const QString& path)
{
    return soundPatterns().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<Samples> readSoundFile(const QString& path)
{
    return attempt(path, [&] {
        SoundDecoder decoder(withDataSize(*readFile(path)));
        Samples samples{.rate = decoder.info().samplerate};
        if (samples.rate < 1000 || samples.rate > 768000)
            fail(tr("its sample rate of %1 Hz is outside 1000 to 768000").arg(samples.rate));

        // The length that a compressed file states may be a guess, or a lie.
        const auto channels = std::size_t(decoder.info().channels);
        std::vector<float> block(channels * 2048);
        for (auto values = decoder.read(block); !values.empty(); values = decoder.read(block)) {
            for (std::size_t i = 0; i < values.size(); i += channels)
                samples.values.push_back(mixedToOne(values.subspan(i, channels)));
            if (std::ssize(samples.values) > mostSamples)
                fail(tr("is longer than the limit of %1 minutes at %2 Hz")
                         .arg(mostSamples / samples.rate / 60)
                         .arg(samples.rate));
        }
        if (samples.values.empty())
            fail(tr("is empty or cut short: it has no samples"));
        samples.values.shrink_to_fit();
        return samples;
    });
}

} // namespace sprout
