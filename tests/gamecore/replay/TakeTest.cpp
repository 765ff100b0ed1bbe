#include "gamecore/render/fight/Film.h"
#include "gamecore/render/paint/Renderer.h"
#include "gamecore/replay/Session.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <malloc.h>

namespace sprout {
namespace {

Session sessionOf(Controller first, Controller second, Id fighter = "pea")
{
    return Session(startOf({{{fighter, first}, {"sunflower", second}}, "meadow", {.lives = 0, .countdown = false}, 5},
                           builtInContent()));
}

void playFor(Session& session, int updates, Input input = {})
{
    for (int i = 0; i < updates; ++i) {
        session.update({input, {}});
        input.pressed = {};
    }
}

/// The pea has fired once at a dummy, and hit it.
Session sessionWithOneHit()
{
    Session session = sessionOf(Controller::Human, Controller::Stands);
    playFor(session, 60);
    playFor(session, 150, {{}, {Button::Attack}});
    return session;
}

QImage pictureOfRecord(const Record& record)
{
    DrawList list;
    drawFight(list, record, {});
    return Renderer().paint(list).copy();
}

std::vector<int> hitsIn(const History& track)
{
    std::vector<int> positions;
    for (int position = track.first(); position <= track.last(); ++position) {
        if (!track.at(position).cues.hits.empty())
            positions.push_back(position);
    }
    return positions;
}

ContentPtr withClip(ClipRef clip, const std::function<void(Clip&)>& change)
{
    Content content = *builtInContent();
    content.editClip(clip, change);
    return std::make_shared<const Content>(content);
}

} // namespace

class TakeTest : public QObject {
    Q_OBJECT

private slots:
    void rewindingAndReplayingGivesTheSameWorldAndPicture()
    {
        Session session = sessionOf(Controller::Hard, Controller::Normal);
        playFor(session, 900);
        const int hit = hitsIn(session.history()).back();
        session.seek(hit);
        const Record before = session.shown();
        QVERIFY(!before.moment.camera.shakes.empty() && !before.moment.effects.empty());
        session.seek(hit / 3);
        QVERIFY(session.update({}).empty());
        session.setPaused(false);
        playFor(session, 1);
        QCOMPARE(session.history().last(), hit / 3 + 1);
        while (session.position() < hit)
            playFor(session, 1);
        QCOMPARE(session.shown().moment, before.moment);
        QCOMPARE(pictureOfRecord(session.shown()), pictureOfRecord(before));
    }

    void scrubbingShowsTheContentOfThatTime()
    {
        Session session = sessionWithOneHit();
        const int then = session.position();
        const QImage picture = pictureOfRecord(session.shown());
        session.setContent(withClip({"pea", "idle"}, [](Clip& clip) { clip.steps.clear(); }));
        playFor(session, 10);
        session.seek(then);
        QCOMPARE(pictureOfRecord(session.shown()), picture);
    }

    void takeOfTheLastHitStartsBeforeItsAttackAndLoops()
    {
        Session session = sessionWithOneHit();
        const std::vector<int> played = hitsIn(session.history());
        QCOMPARE(played.size(), 1U);
        QVERIFY(session.takeLastHit());
        QVERIFY(session.take()->first() < 60);
        QCOMPARE(hitsIn(*session.take()), played);
        playFor(session, int(session.take()->records().size()), {{Button::Left}, {Button::Jump}});
        QCOMPARE(session.position(), session.take()->first());
        QVERIFY(session.takeLastHit()); // Though the loop has yet to reach it.
        QCOMPARE(hitsIn(*session.take()), played);
        session.endTake();
        QCOMPARE(session.position(), 210);
        QVERIFY(!sessionOf(Controller::Human, Controller::Stands).takeLastHit());
    }

    void takeReplaysTheCpusButtons()
    {
        Session session = sessionOf(Controller::Hard, Controller::Hard, "cactus");
        playFor(session, 700);
        session.startTake(100, 700);
        QCOMPARE(session.take()->at(700).moment.world, session.history().at(700).moment.world);
    }

    void movingAHitboxTurnsTheHitIntoAMissAndBack()
    {
        Session session = sessionWithOneHit();
        session.takeLastHit();
        session.seek(hitsIn(*session.take()).at(0));
        const Record hit = session.shown();
        session.setContent(withClip(builtInContent()->shots.find(shotInFlight(session))->clip, [](Clip& clip) {
            for (Step& step : clip.steps)
                step.hitBoxes.at(0).box.y -= 200;
        }));
        QVERIFY(hitsIn(*session.take()).empty());
        QVERIFY(session.shown().moment.world.actors[1].health > hit.moment.world.actors[1].health);
        session.setContent(builtInContent());
        QCOMPARE(session.shown().moment, hit.moment);
    }

    void deletingOrShorteningWhatIsInUseHarmsNothing()
    {
        Session session = sessionWithOneHit();
        session.startTake(63, 200); // It begins inside the attack.
        const Moment end = session.take()->at(200).moment;
        Content withoutClips = *builtInContent();
        withoutClips.sprites.edit("pea", [](Sprite& sprite) { sprite.clips.clear(); });
        for (const ContentPtr& content :
             {withClip({"pea", "attack"}, [](Clip& clip) { clip.steps = {{}}; }),
              std::make_shared<const Content>(withoutClips), std::make_shared<const Content>()}) {
            session.setContent(content);
            QCOMPARE(session.take()->at(200).moment.world.players(), 2U);
            QCOMPARE(pictureOfRecord(session.take()->at(64)).size(), stageRect.size());
        }
        session.setContent(builtInContent());
        QCOMPARE(session.take()->at(200).moment, end);
    }

    void theLevelFollowsItsStage()
    {
        Content lowered = *builtInContent();
        lowered.stages.edit("meadow", [](Stage& stage) { stage.platforms.front().box.y += 50; });
        for (const bool isTake : {false, true}) {
            Session session = sessionWithOneHit();
            const double floor = session.shown().moment.world.actors[0].body.position.y;
            if (isTake)
                session.startTake(100, 200);
            session.setContent(std::make_shared<const Content>(lowered));
            playFor(session, 60);
            QCOMPARE(session.shown().moment.world.actors[0].body.position.y, floor + 50);
            QCOMPARE(session.history().at(100).level->platforms.front().box.y, floor);
        }
    }

    void fightersKeepTheirDamageWhenFullHealthChanges()
    {
        Session session = sessionWithOneHit();
        const auto healths = [&] {
            return std::pair(session.shown().moment.world.actors[0].health,
                             session.shown().moment.world.actors[1].health);
        };
        const auto [unhurt, hurt] = healths();
        for (const int change : {200, -30, 0}) {
            Content tuned = *builtInContent();
            for (const Id id : {Id("pea"), Id("sunflower")})
                tuned.fighters.edit(id, [&](Fighter& fighter) { fighter.health += change; });
            session.setContent(std::make_shared<const Content>(tuned));
            playFor(session, 1);
            QCOMPARE(healths(), std::pair(unhurt + change, hurt + change));
        }
    }

    void speedSetsThePaceAndSlowMotionKeepsATap()
    {
        Session session = sessionOf(Controller::Human, Controller::Stands);
        session.setSpeed(2);
        playFor(session, 10);
        QCOMPARE(session.position(), 20);
        session.setSpeed(0.1);
        playFor(session, 10, {{}, {Button::Attack}});
        QCOMPARE(session.position(), 21);
        QCOMPARE(session.shown().moment.world.actors[0].action.state, State::Move);
    }

    void historyStaysFlatOverAnHour()
    {
        Session session = sessionOf(Controller::Hammers, Controller::Hammers);
        playFor(session, 5 * 60 * ticksPerSecond);
        const std::size_t early = mallinfo2().uordblks;
        playFor(session, 55 * 60 * ticksPerSecond);
        QVERIFY(session.history().last() - session.history().first() >= 120 * ticksPerSecond);
        QCOMPARE(session.history().records().size(), History::capacity);
        QVERIFY(mallinfo2().uordblks <= early + (8 << 20));
    }

    void decodedGifMatchesTheTake()
    {
        Session session = sessionWithOneHit();
        const int hit = hitsIn(session.history()).at(0);
        session.startTake(hit - 10, hit + 20);
        const History& take = *session.take();
        const QTemporaryDir folder;
        Progress progress;
        QVERIFY(exportFilm(take, {}, folder.filePath("take.gif"), 0.5, progress));

        QImageReader reader(folder.filePath("take.gif"));
        Duration time{};
        while (reader.canRead()) {
            const QImage frame = reader.read().convertToFormat(QImage::Format_RGB32);
            // Delays are whole hundredths of a second, so the frame is one of the ticks next to its time.
            double nearest = 1;
            for (int tick = -1; tick <= 1; ++tick) {
                const int position = std::clamp(take.first() + qRound(toTicks(time)) + tick, take.first(), take.last());
                nearest =
                    std::min(nearest, shareDiffering(frame, pictureOfRecord(take.at(position)).scaled(frame.size())));
            }
            QVERIFY2(nearest < 0.002, qPrintable(QString::number(nearest)));
            time += std::chrono::milliseconds(reader.nextImageDelay());
        }
        QVERIFY(std::chrono::abs(time - Ticks(take.records().size())) <= oneTick);
    }

    void pngFramesAreExactAndACancelledExportLeavesNothing()
    {
        Session session = sessionWithOneHit();
        session.startTake(70, 72);
        const QTemporaryDir folder;
        Progress progress;
        const QStringList files = *exportFilm(*session.take(), {}, folder.filePath("take.png"), 1, progress);
        QCOMPARE(files.size(), 3);
        QCOMPARE(QImage(files[2]).convertToFormat(QImage::Format_RGB32), pictureOfRecord(session.take()->at(72)));
        session.startTake(70, 71);
        QVERIFY(exportFilm(*session.take(), {}, folder.filePath("take.png"), 1, progress));
        progress.cancel();
        QVERIFY(!exportFilm(*session.take(), {}, folder.filePath("no.png"), 1, progress));
        QVERIFY(!exportFilm(*session.take(), {}, folder.filePath("no.gif"), 1, progress));
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"take_000.png", "take_001.png"}));
    }

private:
    static Id shotInFlight(const Session& session)
    {
        return session.track().at(session.position() - 1).moment.world.actors.at(2).identity.type;
    }

    static double shareDiffering(const QImage& a, const QImage& b)
    {
        int differing = 0;
        for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
            differing += int(std::abs(a.constBits()[i] - b.constBits()[i]) > 32);
        return double(differing) / double(a.sizeInBytes());
    }
};

SPROUT_SUITE(TakeTest, "take")

} // namespace sprout

#include "TakeTest.moc"
