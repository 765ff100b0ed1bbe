#include "gamecore/audio/Mixer.h"
#include "gamecore/base/Files.h"
#include "gamecore/project/BuiltIn.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <set>

namespace sprout {
namespace {

/// A tenth of a second at a constant level, recorded at half the mixer's rate.
Sound flatSound(double level, double spread = 0)
{
    const Samples samples{std::vector<std::int16_t>(2401, std::int16_t(level * 32767)), Mixer::rate / 2};
    return {.pitchSpread = spread, .samples = std::make_shared<Samples>(samples)};
}

std::vector<Stereo> rendered(Mixer& mixer, double seconds)
{
    std::vector<Stereo> frames(std::size_t(seconds * Mixer::rate));
    mixer.render(frames);
    return frames;
}

float peakOf(std::span<const Stereo> frames)
{
    float peak = 0;
    for (const Stereo& frame : frames)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

std::ptrdiff_t soundingFrames(std::span<const Stereo> frames)
{
    return std::ranges::count_if(frames, [](const Stereo& frame) { return frame != Stereo(); });
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Result<Song> songOf(const QByteArray& bars)
    {
        writeFile(m_folder.filePath("song.json"),
                  R"({"tempo": 60, "beatsPerBar": 2, "swing": 0.25, "bars": 2, "tracks": [{"root": "C4", "volume": 1,
                       "instrument": ":/assets/sounds/instruments/harp.wav", "release": 0, "pan": 0, "echo": 0,
                       "bars": [)" +
                      bars + "]}]}")
            .orThrow();
        return readSong(m_folder.filePath("song.json"));
    }

private slots:
    void anEffectKeepsItsLengthAndIsPanned()
    {
        Mixer mixer;
        mixer.play(flatSound(0.5), -1);
        QVERIFY(!mixer.isSilent());
        const std::vector<Stereo> frames = rendered(mixer, 0.2);
        QCOMPARE(soundingFrames(frames), Mixer::rate / 10);
        QVERIFY(std::abs(frames[100].left - 0.5) < 0.001);
        QCOMPARE(frames[100].right, 0.0F);
        QVERIFY(mixer.isSilent());
    }

    void pitchVariesWithinTheSpread()
    {
        Mixer mixer;
        std::set<std::ptrdiff_t> lengths;
        for (int play = 0; play < 10; ++play) {
            mixer.play(flatSound(0.5, 0.1), 0);
            lengths.insert(soundingFrames(rendered(mixer, 0.2)));
        }
        QVERIFY(lengths.size() > 5);
        QVERIFY(*lengths.begin() >= 4800 / 1.1 - 1 && *lengths.rbegin() <= 4800 / 0.9);
    }

    void aSoundOverlapsItselfButNotAtOneInstant()
    {
        Mixer mixer;
        const Sound sound = flatSound(0.25);
        mixer.play(sound, 1);
        mixer.play(sound, 1);
        const float single = peakOf(rendered(mixer, 0.01));
        mixer.play(sound, 1);
        QCOMPARE(peakOf(rendered(mixer, 0.01)), 2 * single);
    }

    void aPileUpIsLimitedAndThenForgotten()
    {
        Mixer mixer;
        for (int play = 0; play < 200; ++play)
            mixer.play(flatSound(1), 0);
        const float peak = peakOf(rendered(mixer, 1));
        QVERIFY(peak > 0.9 && peak < 1);
        mixer.play(flatSound(0.5), 1);
        QVERIFY(std::abs(peakOf(rendered(mixer, 0.01)) - 0.5) < 0.001);
    }

    void theNewestToneIsHeardWhenVoicesRunOut()
    {
        Voices voices(Mixer::rate);
        for (int play = 0; play < 100; ++play)
            voices.start({.samples = flatSound(0.5).samples, .pan = play < 99 ? -1.0 : 1.0});
        QCOMPARE(voices.count(), Voices::capacity);
        Stereo frame;
        voices.addTo({&frame, 1});
        QVERIFY(frame.right > 0.49);
    }

    void whatCannotBeHeardCostsNothing()
    {
        Mixer mixer;
        mixer.play({}, 0);
        mixer.playMusic("no-such-song");
        QVERIFY(mixer.isSilent());
        mixer.setVolumes(0, 0);
        mixer.playMusic("menu");
        mixer.play(flatSound(0.5), 0);
        QVERIFY(mixer.isSilent());
        QCOMPARE(peakOf(rendered(mixer, 0.1)), 0.0F);
        mixer.setVolumes(1, 0);
        QVERIFY(peakOf(rendered(mixer, 0.5)) > 0.03);
    }

    void askingForTheSameSongChangesNothing()
    {
        Mixer once;
        once.playMusic("meadow");
        Mixer often;
        std::vector<Stereo> pieces;
        for (int piece = 0; piece < 8; ++piece) {
            often.playMusic("meadow");
            std::ranges::copy(rendered(often, 0.125), std::back_inserter(pieces));
        }
        QVERIFY(pieces == rendered(once, 1));
    }

    void songsCrossfadeAndStop()
    {
        Mixer changed;
        changed.playMusic("menu");
        rendered(changed, 1);
        changed.playMusic("boss");
        Mixer fresh;
        fresh.playMusic("boss");
        QVERIFY(peakOf(rendered(changed, 0.01)) > 2 * peakOf(rendered(fresh, 0.01)));
        rendered(changed, 1);
        rendered(fresh, 1);
        QVERIFY(rendered(changed, 0.1) == rendered(fresh, 0.1));

        changed.playMusic({});
        QVERIFY(peakOf(rendered(changed, Mixer::crossfadeSeconds + 0.01)) > 0.03);
        QVERIFY(changed.isSilent());
    }

    void barsSpellNotes()
    {
        const Song song = *songOf(R"("C5 C3+x? . C4", "- .")");
        QCOMPARE(song.seconds, 4.0);
        std::vector<std::array<double, 4>> notes;
        notes.reserve(song.notes.size());
        for (const auto& [start, tone] : song.notes)
            notes.push_back({start, tone.holdSeconds, tone.pitch, tone.volume});
        const decltype(notes) expected{
            {0, 0.75, 2, 1}, {0.75, 0.25, 0.5, 0.5}, {0.75, 0.25, 1, 0.5}, {1.75, 1.25, 1, 1}};
        QCOMPARE(notes, expected);
        QCOMPARE(keyOfNote("Bb2"), keyOfNote("A#2"));
        QVERIFY(songOf(R"("H2", ".")").problem().cause.contains("H2"));
        QVERIFY(songOf(R"("C4")").problem().cause.contains("as long as"));
    }

    void aNoteRingsOverTheEndOfTheLoop()
    {
        constexpr int rate = 1000;
        SongPlayer player({.seconds = 1, .notes = {{0.95, {flatSound(0.5).samples}}}}, rate);
        std::vector<Stereo> frames(3 * rate);
        player.addTo(frames);
        QCOMPARE(soundingFrames(frames), 250);
        QVERIFY(frames[999] == frames[1000]);
        QVERIFY(std::ranges::equal(std::span(frames).subspan(rate, rate), std::span(frames).last(rate)));
    }

    void everySongIsLongAndNeverFallsSilentOrClips()
    {
        const std::vector<Id> expected{"boss", "burrow", "greenhouse", "meadow", "menu", "moonpond"};
        QCOMPARE(songIds(), expected);
        for (const Id id : expected) {
            const Song song = *readSong(songPath(id));
            QVERIFY(song.seconds >= 45);
            // A low rate gives the same levels for much less work.
            constexpr int rate = 2000;
            SongPlayer player(song, rate);
            for (int second = 0; second < song.seconds + 2; ++second) {
                std::vector<Stereo> frames(rate);
                player.addTo(frames);
                QVERIFY2(peakOf(frames) > 0.03 && peakOf(frames) < 1, qPrintable(id.toString()));
            }
        }
    }

    void everyEffectStartsAndEndsWithoutAClick()
    {
        const ContentPtr content = *loadBuiltInContent();
        QVERIFY(content->sounds.find("hit"));
        for (const Sound& sound : content->sounds.all()) {
            QVERIFY2(sound.samples, qPrintable(sound.name));
            const std::vector<std::int16_t>& values = sound.samples->values;
            QVERIFY2(std::abs(values.front()) + std::abs(values.back()) < 300, qPrintable(sound.name));
        }
    }
};

SPROUT_SUITE(MixerTest, "audio")

} // namespace sprout

#include "MixerTest.moc"
