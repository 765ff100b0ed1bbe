#include "gamecore/render/fight/Fight.h"
#include "gamecore/render/fight/Film.h"
#include "gamecore/render/paint/Presenter.h"
#include "gamecore/render/paint/Renderer.h"
#include "gamecore/replay/Session.h"
#include "gamecore/sim/modes/Floors.h"
#include "tests/bench/Bench.h"
#include "tests/support/BuiltIn.h"

#include <QTemporaryDir>

namespace sprout {
namespace {

/// Two hard CPUs with endless energy, on the stage with the most scenery.
Session busyMatch()
{
    return Session(startOf({{{"pea", Controller::Hard}, {"cactus", Controller::Hard}},
                            "meadow",
                            {.lives = 0, .endlessEnergy = true, .countdown = false},
                            11},
                           builtInContent()));
}

/// A tick, its draw list, and painting it into a window of `size`, with the camera rolling all the while.
Timings timeFrames(QSize size)
{
    Session session = busyMatch();
    Renderer renderer;
    Presenter presenter;
    QImage window(size, QImage::Format_RGB32);
    return {900, [&] {
                session.update({});
                DrawList list;
                drawFight(list, session.shown(), {.trialShake = {{6, -4}, session.position() % 2 ? 2.0 : -1.5}});
                QPainter painter(&window);
                presenter.present(painter, renderer.paint(list), fitStage(size, false), list.isOnArtGrid());
            }};
}

Session takeOf(int ticks)
{
    Session session = busyMatch();
    for (int tick = 0; tick < ticks; ++tick)
        session.update({});
    session.startTake(0, ticks);
    return session;
}

double timeFilm(int ticks)
{
    const Session session = takeOf(ticks);
    const QTemporaryDir folder;
    Progress progress;
    return Timings(1, [&] { *exportFilm(*session.take(), {}, folder.filePath("take.gif"), 0.5, progress); }).median();
}

double timeTake(int ticks)
{
    Session session = takeOf(ticks);
    return Timings(60, [&] { session.setContent(std::make_shared<const Content>(*builtInContent())); }).median();
}

} // namespace

Rows benchFights()
{
    Rows rows;
    for (const auto& [name, size] : {std::pair(QString("frame-1080p"), QSize(1920, 1080)),
                                     {"frame-1440x900", {1440, 900}},
                                     {"frame-4k", {3840, 2160}}}) {
        const Timings frames = timeFrames(size);
        rows.push_back(againstFrame(name, frames.median()));
        rows.push_back(againstFrame(name + "-p99", frames.percentile(99)));
    }
    rows.push_back(againstFrame("take-10s", timeTake(600)));
    rows.push_back(againstFrame("take-100s", timeTake(6000)));
    Session session = busyMatch();
    rows.push_back(againstFrame("hard-cpus-tick-p99", Timings(3600, [&] { session.update({}); }).percentile(99)));
    std::uint64_t seed = 0;
    rows.push_back(againstFrame("cave-p99", Timings(300, [&] { makeFloor(++seed, 3); }).percentile(99)));
    const double film = timeFilm(2 * ticksPerSecond);
    rows.push_back({"take-gif", "ms", film, 2000, "the take's own length"});
    rows.push_back({"take-gif-x10", "ms", timeFilm(20 * ticksPerSecond), 10 * film, "ten jobs of the usual size"});
    return rows;
}

} // namespace sprout
