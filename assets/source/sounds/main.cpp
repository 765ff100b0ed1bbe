#include "assets/source/sounds/Effects.h"
#include "assets/source/sounds/Songs.h"
#include "assets/source/sounds/WaveFile.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Json.h"

#include <QDir>

namespace sprout::sounds {
namespace {

void writeEffects(const QDir& folder)
{
    Json entries = Json::array();
    for (const Effect& effect : allEffects()) {
        const QString file = QString("effects/%1.wav").arg(effect.id);
        entries.push_back({{"id", effect.id},
                           {"name", effect.name},
                           {"path", file.toStdString()},
                           {"volume", volumeFor(effect.decibels, saveWave(folder.filePath(file), effect.wave))},
                           {"pitchSpread", jsonNumber(effect.pitchSpread)}});
    }
    writeFile(folder.filePath("project.json"),
              formatJson({{"format", "sproutbrawl-project"}, {"version", 1}, {"sounds", entries}}))
        .orThrow();
}

void writeMusic(const QDir& folder)
{
    Instruments instruments = allInstruments();
    for (auto& [name, instrument] : instruments)
        instrument.fullVolume = saveWave(folder.filePath("instruments/" + name + ".wav"), instrument.wave);
    for (const Score& score : allScores())
        writeFile(folder.filePath(QString("music/%1.json").arg(score.id)), songFile(score, instruments)).orThrow();
}

} // namespace
} // namespace sprout::sounds

int main(int argc, char** argv)
{
    if (argc != 2) {
        qInfo("Usage: make-sounds assets/sounds");
        return 2;
    }
    const QDir folder(QString::fromLocal8Bit(argv[1]));
    const auto done = sprout::attempt(folder.path(), [&] {
        sprout::sounds::writeEffects(folder);
        sprout::sounds::writeMusic(folder);
    });
    if (!done)
        qCritical("%s", qPrintable(done.problem().message()));
    return done ? 0 : 1;
}
