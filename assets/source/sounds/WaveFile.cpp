#include "assets/source/sounds/WaveFile.h"

#include "gamecore/base/Files.h"

#include <QDataStream>
#include <QIODevice>
#include <cmath>
#include <numeric>
#include <span>

namespace sprout::sounds {
namespace {

double energy(std::span<const double> values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

double loudness(const Wave& wave)
{
    constexpr std::size_t window = waveRate / 10;
    const Wave audible = filtered(wave, Pass::High, steady(90));
    double most = 0;
    for (std::size_t start = 0; start < audible.values.size(); start += window / 10)
        most = std::max(
            most, energy(std::span(audible.values).subspan(start, std::min(window, audible.values.size() - start))));
    return std::sqrt(most / window);
}

QByteArray wavBytes(const Wave& wave, int stride)
{
    const auto count = quint32(wave.values.size() / stride);
    const auto rate = quint32(waveRate / stride);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << 36 + 2 * count;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32(16) << quint16(1) << quint16(1) << rate << 2 * rate << quint16(2) << quint16(16);
    stream.writeRawData("data", 4);
    stream << 2 * count;
    for (quint32 index = 0; index < count; ++index)
        stream << qint16(std::lround(wave.values[index * stride] * 32767));
    return bytes;
}

} // namespace

double saveWave(const QString& path, const Wave& wave)
{
    Wave finished = normalised(filtered(wave, Pass::High, steady(30))) * 0.95;
    while (std::abs(finished.values.back()) < 0.003)
        finished.values.pop_back();
    const double seconds = double(finished.values.size()) / waveRate;
    finished = shaped(finished, [&](double time) { return std::min(1.0, (seconds - time) / 0.01); });

    const Wave treble = filtered(filtered(finished, Pass::High, steady(5000)), Pass::High, steady(5000));
    const bool hasTreble = energy(treble.values) > energy(finished.values) * 3e-4;
    writeFile(path, wavBytes(finished, hasTreble ? 1 : 2)).orThrow();
    return 1 / loudness(finished);
}

double volumeFor(double decibels, double fullVolume)
{
    return std::round(1000 * fullVolume * std::pow(10, decibels / 20)) / 1000;
}

} // namespace sprout::sounds
