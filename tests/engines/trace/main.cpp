// Plays each clip of a sprite by the game's own rules, and writes what an engine's player must give for it.
//
// Usage: sproutbrawl-trace SPRITE OUT_DIR [PROJECT]

#include "gamecore/base/Files.h"
#include "gamecore/base/Lists.h"
#include "gamecore/camera/Camera.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/formats/play/PlayedClips.h"
#include "gamecore/formats/write/Naming.h"
#include "gamecore/project/BuiltIn.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/Combat.h"
#include "gamecore/sim/world/Pose.h"
#include "gamecore/sprite/Picture.h"
#include "gamecore/sprite/Sampler.h"

#include <QCoreApplication>
#include <QDir>
#include <QPainter>

namespace sprout {
namespace {

constexpr int longestTraceTicks = 400;
constexpr int ticksBetweenScreenshots = 23;

Json boxJson(const Box& box)
{
    return {box.x, box.y, box.width, box.height};
}

/// The sprite as a fighter, with a dummy that every hitbox meets and none can harm for long.
class Tracer {
public:
    Tracer(Content content, const Sprite& sprite, const QString& folder)
        : m_content(std::move(content)), m_sprite(sprite), m_folder(folder)
    {}

    Json trace(const Clip& clip, Facing facing)
    {
        const bool loops = loopsInGame(m_sprite, clip, m_content);
        Content content = m_content;
        content.fighters.put({.id = "traced", .sprite = m_sprite.id});
        content.fighters.put({.id = "dummy", .health = 1'000'000, .bodyWidth = 1e6, .bodyHeight = 1e6});
        Actor actor{
            .identity = {.serial = 1, .type = "traced"}, .health = 1, .body = {.facing = facing, .platform = 0}};
        enterState(actor, loops ? State::Idle : State::Move, {m_sprite.id, clip.id});
        World world{.actors = {actor,
                               {.identity = {.serial = 2, .type = "dummy", .team = 1},
                                .health = 1'000'000,
                                .body = {.position = {0, 5e5}}}}};
        const Level level;
        Camera camera;
        Json ticks = Json::array();
        const int length = int(Sampler(clip).length() / oneTick) * (loops ? 3 : 1);
        for (int left = std::min(length + 30, longestTraceTicks); left > 0; --left) {
            Tick tick{world, level, content};
            ++world.tick;
            Actor& self = world.actors[0];
            Json events = Json::array();
            if (self.status.hitStopTicks > 0) {
                --self.status.hitStopTicks;
                ++left;
            } else if (loops || !hasClipEnded(self, content)) {
                events = play(tick, self, clip, loops);
            }
            resolveStrikes(tick);
            for (const ShakeCue& cue : tick.cues.shakes)
                camera.shake(cue.shake, facing, world.tick, content);
            ticks.push_back(seen(tick, camera, events));
            camera.dropFinishedShakes(world.tick, content);
            if (world.tick > 10 * longestTraceTicks)
                break;
        }
        return ticks;
    }

private:
    /// Gives the kinds of the events that fired.
    static Json play(Tick& tick, Actor& self, const Clip& clip, bool loops)
    {
        const Duration from = self.action.clipTime;
        playClip(tick, self);
        const Sampler sampler(clip);
        const bool hasEnded = !loops && self.action.clipTime >= sampler.length();
        Json kinds = Json::array();
        for (const Showing& showing : sampler.beginningIn(from, self.action.clipTime + Duration(int(hasEnded)))) {
            if (!loops && clip.repeat == 0 && showing.cycle > 0)
                break;
            for (const Event& event : clip.steps[std::size_t(showing.step)].events)
                kinds.push_back(fieldToJson(fieldOf<Event>("kind"), int(event.kind)));
        }
        return kinds;
    }

    Json seen(const Tick& tick, const Camera& camera, const Json& events)
    {
        const Actor& self = tick.world.actors[0];
        const Facing facing = self.body.facing;
        const Pose pose = poseOf(self, tick.content);
        const Step& step = *pose.step;
        const Frame& frame = m_sprite.frameOf(step);
        const auto onStage = [&](const Box& box) { return boxJson(m_sprite.fromPivot(step, box, facing)); };
        const ShakeOffset shake = camera.shakeAt(tick.world.tick, tick.content);
        Json json{{"picture", frame.pixels.isNull() ? Json() : onStage(Box::of(frame.trimRect()))},
                  {"hurt", listOf(step.hurtBoxes, onStage)},
                  {"hit", listOf(tick.strikes, [](const Strike& strike) { return boxJson(strike.box); })},
                  {"landed", listOf(tick.cues.hits, &HitCue::damage)},
                  {"points", Json::object()},
                  {"events", events},
                  {"branches", step.branches.size()},
                  {"frozen", self.status.hitStopTicks},
                  {"shake", {shake.shift.x, shake.shift.y, shake.roll}}};
        for (const QString& name : pointNamesOf({pose.clip, 1})) {
            const Vector2 point = turned(pose.offsetOf(name).value_or(Vector2()), facing);
            json["points"][name.toStdString()] = {point.x, point.y};
        }
        if (tick.world.tick % ticksBetweenScreenshots == 5)
            json["screenshot"] = screenshot(step, facing).toStdString();
        return json;
    }

    QString screenshot(const Step& step, Facing facing)
    {
        QImage image(512, 512, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        const Picture picture = pictureOf(m_sprite, step, {.facing = facing});
        QPainter(&image).drawImage(QPoint(256, 384) + picture.offset, picture.image);
        QString name = QString::number(++m_screenshots) + ".png";
        if (!image.save(m_folder.filePath(name)))
            qFatal("%s could not be written", qPrintable(name));
        return name;
    }

    Content m_content;
    const Sprite& m_sprite;
    QDir m_folder;
    int m_screenshots = 0;
};

} // namespace
} // namespace sprout

int main(int argc, char** argv)
{
    using namespace sprout;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3)
        qFatal("Usage: sproutbrawl-trace SPRITE OUT_DIR [PROJECT]");
    const Result<> outcome = attempt({}, [&] {
        const ContentPtr builtIn = *loadBuiltInContent();
        const ContentPtr content = arguments.size() > 3 ? (*loadProject(arguments[3], *builtIn)).content : builtIn;
        const Sprite* sprite = content->sprites.find(Id::parse(arguments[1]).value_or(Id()));
        if (!sprite || !QDir().mkpath(arguments[2]))
            fail(QStringLiteral("there is no such sprite, or the folder cannot be made"));
        Tracer tracer(*content, *sprite, arguments[2]);
        const QStringList names = exportedClipNames(*sprite);
        Json runs = Json::array();
        for (qsizetype index = 0; const Clip& clip : sprite->clips) {
            for (const Facing facing : {Facing::Right, Facing::Left}) {
                if (!clip.steps.empty())
                    runs.push_back({{"clip", names[index].toStdString()},
                                    {"facing", int(facing)},
                                    {"ticks", tracer.trace(clip, facing)}});
            }
            ++index;
        }
        writeFile(QDir(arguments[2]).filePath("trace.json"), QByteArray::fromStdString(runs.dump())).orThrow();
    });
    if (!outcome)
        qWarning("%s", qPrintable(outcome.problem().message()));
    return outcome ? 0 : 1;
}
