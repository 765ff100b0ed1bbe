#include "gamecore/audio/Song.h"

#include "gamecore/audio/SoundFile.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Json.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <cmath>

namespace sprout {
namespace {

constexpr auto musicFolder = ":/assets/sounds/music";
constexpr double softNoteVolume = 0.5;
constexpr double echoBeats = 0.75;

struct Meter {
    double beatSeconds = 0.5;
    int beatsPerBar = 4;
    double swing = 0; ///< How late the middle of each beat falls, in beats.

    double secondsAt(double bars) const
    {
        const double beats = bars * beatsPerBar;
        const double fromBeat = std::abs(beats - std::round(beats));
        return (beats + 2 * swing * fromBeat) * beatSeconds;
    }
};

/// The notes in `bars`, each a variation of `instrument`, which sounds `rootKey`.
std::vector<Note> readBars(const std::vector<JsonNode>& bars, const Meter& meter, const Tone& instrument, int rootKey)
{
    std::vector<Note> notes;
    std::size_t firstHeld = 0;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const QStringList steps = bars[bar].toString().split(u' ', Qt::SkipEmptyParts);
        const auto secondsAt = [&](qsizetype step) {
            return meter.secondsAt(double(bar) + double(step) / double(steps.size()));
        };
        for (qsizetype step = 0; step < steps.size(); ++step) {
            QString text = steps[step];
            if (text != u'-')
                firstHeld = notes.size();
            if (text != u'-' && text != u'.') {
                Note note{secondsAt(step), instrument};
                if (text.endsWith(u'?')) {
                    text.chop(1);
                    note.tone.volume *= softNoteVolume;
                }
                for (const QString& name : text.split(u'+')) {
                    note.tone.pitch = name == u'x' ? 1 : std::exp2((keyOfNote(name) - rootKey) / 12.0);
                    notes.push_back(note);
                }
            }
            for (Note& held : std::span(notes).subspan(firstHeld))
                held.tone.holdSeconds = secondsAt(step + 1) - held.startSeconds;
        }
    }
    return notes;
}

void addTrack(Song& song, const JsonNode& track, const Meter& meter, const QDir& folder)
{
    const Tone instrument{
        .samples = std::make_shared<Samples>(*readSoundFile(folder.filePath(track["instrument"].toString()))),
        .volume = track["volume"].toNumber(0, 2),
        .pan = track["pan"].toNumber(-1, 1),
        .releaseSeconds = track["release"].toNumber(0, 10)};
    const double echo = track["echo"].toNumber(0, 1);
    const std::vector<JsonNode> bars = track["bars"].items();
    if (meter.secondsAt(double(bars.size())) != song.seconds)
        track["bars"].fail(tr("the track is not as long as the song"));

    for (Note note : readBars(bars, meter, instrument, keyOfNote(track["root"].toString()))) {
        song.notes.push_back(note);
        if (echo > 0) {
            note.startSeconds = std::fmod(note.startSeconds + echoBeats * meter.beatSeconds, song.seconds);
            note.tone.volume *= echo;
            note.tone.pan = instrument.pan > 0 ? -0.8 : 0.8;
            song.notes.push_back(note);
        }
    }
}

} // namespace

std::vector<Id> songIds()
{
    return listOf(QDir(musicFolder).entryInfoList({"*.json"}, QDir::Files, QDir::Name),
                  [](const QFileInfo& file) { return Id::fromName(file.baseName()); });
}

QString songPath(Id song)
{
    return QDir(musicFolder).filePath(song.toString() + ".json");
}

Result<Song> readSong(const QString& path)
{
    return attempt(path, [&] {
        const Json json = parseJson(*readFile(path));
        const JsonNode root(json);
        const Meter meter{60 / root["tempo"].toNumber(20, 400), root["beatsPerBar"].toInt(1, 16),
                          root["swing"].toNumber(0, 0.25)};
        Song song{.seconds = meter.secondsAt(root["bars"].toInt(1, 1000))};
        for (const JsonNode& track : root.items("tracks"))
            addTrack(song, track, meter, QFileInfo(path).dir());
        std::ranges::stable_sort(song.notes, {}, &Note::startSeconds);
        return song;
    });
}

int keyOfNote(const QString& name)
{
    static const QRegularExpression spelling("^[A-G][#b]?[0-9]$");
    if (!spelling.match(name).hasMatch())
        fail(tr("\"%1\" is not a note such as C4, F#5 or Bb2").arg(name));
    const int semitone = int(QStringView(u"C.D.EF.G.A.B").indexOf(name[0])) + (name[1] == u'#') - (name[1] == u'b');
    return 12 * (name.back().digitValue() + 1) + semitone;
}

} // namespace sprout
