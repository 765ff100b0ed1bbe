#include "assets/source/sounds/Score.h"

#include "assets/source/sounds/WaveFile.h"
#include "gamecore/audio/Song.h"
#include "gamecore/base/Json.h"

#include <QStringList>

namespace sprout::sounds {
namespace {

/// Keeps the whole band under the effects.
constexpr double musicDecibels = -3;

QString noteName(int key)
{
    static const QStringList names = QString("C C# D Eb E F F# G Ab A Bb B").split(u' ');
    return names[key % 12] + QString::number(key / 12 - 1);
}

/// The root, third, fifth and any seventh, the root being the first at or above `lowest`.
std::vector<int> chordKeys(const QString& chord, int lowest)
{
    static const std::map<QString, std::vector<int>> qualities{{"", {0, 4, 7}},       {"m", {0, 3, 7}},
                                                               {"7", {0, 4, 7, 10}},  {"m7", {0, 3, 7, 10}},
                                                               {"M7", {0, 4, 7, 11}}, {"sus", {0, 5, 7}}};
    const int letters = chord.mid(1, 1) == u'#' || chord.mid(1, 1) == u'b' ? 2 : 1;
    const int root = lowest + (keyOfNote(chord.left(letters) + u'9') - lowest) % 12;
    std::vector<int> keys = qualities.at(chord.mid(letters));
    for (int& key : keys)
        key += root;
    return keys;
}

/// The chord's notes within one octave of `lowest`, upwards, so that one chord leads smoothly to the next.
std::vector<int> closeVoicing(std::vector<int> keys, int lowest)
{
    for (int& key : keys)
        key = lowest + (key - lowest) % 12;
    std::ranges::sort(keys);
    return keys;
}

QString spellStep(const QString& step, const QString& chord, const Part& part)
{
    if (step.endsWith(u'?'))
        return spellStep(step.chopped(1), chord, part) + u'?';
    if (step == u'.' || step == u'-' || step == u'x' || step.size() > 1)
        return step;

    const int lowest = keyOfNote(part.lowest);
    const std::vector<int> keys = chordKeys(chord, lowest);
    const std::vector<int> voicing = closeVoicing(keys, lowest);
    if (step == u'c') {
        QStringList names;
        std::ranges::transform(voicing, std::back_inserter(names), noteName);
        return names.join(u'+');
    }
    if (step[0].isDigit()) {
        const auto [octave, index] = std::div(step.toInt() - 1, int(voicing.size()));
        return noteName(voicing[index] + 12 * octave);
    }
    return noteName(step == u'o' ? keys[0] + 12 : keys.at(QStringView(u"rtf").indexOf(step)));
}

std::string spellBar(const QString& bar, const QStringList& chords, const Part& part)
{
    QStringList steps = bar.split(u' ', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < steps.size(); ++index)
        steps[index] = spellStep(steps[index], chords[index * chords.size() / steps.size()], part);
    return steps.join(u' ').toStdString();
}

Json spellPart(const Score& score, const Part& part)
{
    Json spelled = Json::array();
    for (const Section& section : score.sections) {
        const auto line = std::ranges::find(section.lines, part.instrument, &Line::instrument);
        const QStringList bars = (line == section.lines.end() ? "." : line->bars).split(u'|');
        const QStringList chords = section.chords.split(u' ');
        if (chords.size() % bars.size() != 0)
            fail(QString("The %1 does not fit \"%2\".").arg(part.instrument, section.chords), score.id);
        for (qsizetype bar = 0; bar < chords.size(); ++bar)
            spelled.push_back(spellBar(bars[bar % bars.size()], chords[bar].split(u','), part));
    }
    return spelled;
}

} // namespace

Section with(Section section, const std::vector<Line>& lines)
{
    section.lines.insert(section.lines.begin(), lines.begin(), lines.end());
    return section;
}

QByteArray songFile(const Score& score, const Instruments& instruments)
{
    Json tracks = Json::array();
    for (const Part& part : score.parts) {
        const Instrument& instrument = instruments.at(part.instrument);
        tracks.push_back({{"instrument", "../instruments/" + part.instrument.toStdString() + ".wav"},
                          {"root", instrument.root.toStdString()},
                          {"release", jsonNumber(instrument.releaseSeconds)},
                          {"volume", volumeFor(part.decibels + musicDecibels, instrument.fullVolume)},
                          {"pan", jsonNumber(part.pan)},
                          {"echo", jsonNumber(part.echo)},
                          {"bars", spellPart(score, part)}});
    }
    return formatJson({{"tempo", jsonNumber(score.tempo)},
                       {"beatsPerBar", score.beatsPerBar},
                       {"swing", jsonNumber(score.swing)},
                       {"bars", tracks[0]["bars"].size()},
                       {"tracks", tracks}});
}

} // namespace sprout::sounds
