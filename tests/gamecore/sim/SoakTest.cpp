#include "gamecore/content/Field.h"
#include "gamecore/render/fight/Fight.h"
#include "gamecore/render/paint/Renderer.h"
#include "gamecore/scenes/base/Roster.h"
#include "gamecore/sim/Advance.h"
#include "gamecore/sim/modes/Floors.h"
#include "gamecore/sim/modes/MatchRules.h"
#include "gamecore/sim/world/WorldBytes.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

namespace sprout {
namespace {

/// Holds each button for a random while.
Inputs mashed(const Inputs& last, Random& random)
{
    Inputs next;
    for (std::size_t player = 0; player < 2; ++player) {
        Buttons held;
        for (std::size_t button = 0; button < buttonCount; ++button)
            held.addIf(Button(button), random.chance(last[player].held.has(Button(button)) ? 0.85 : 0.07));
        next[player] = last[player].then(held);
    }
    return next;
}

/// The first thing that no tuning may bring about, or nothing.
QByteArray faultOf(const World& world, const Cues& cues)
{
    if (world.actors.size() > maxActors)
        return "too many actors";
    if (std::max({cues.sounds.size(), cues.shakes.size(), cues.effects.size(), cues.callouts.size()}) > maxCues)
        return "too many cues";
    for (const Actor& actor : world.actors) {
        if (!std::isfinite(actor.body.position.length() + actor.body.velocity.length()))
            return "not a number";
        if (actor.health < 0 || !(actor.energy >= 0 && actor.energy <= fullEnergy))
            return "health or energy out of range";
    }
    return {};
}

bool isAnyoneInAWall(const World& world, const Level& level, const Content& content)
{
    return std::ranges::any_of(world.actors, [&](const Actor& actor) {
        if (actor.isShot() || !actor.isAlive())
            return false;
        const Box body = bodyAt(actor.body.position, *fighterOf(actor, content)).grown(-0.01);
        return std::ranges::any_of(level.platforms, [&](const Platform& platform) {
            return platform.solid && platform.boxAt(Ticks(world.tick)).overlaps(body);
        });
    });
}

/// Puts numbers at the ends of their ranges; each at its top with a chance of `highs`.
class Stretcher {
public:
    Stretcher(Random random, double share, double highs) : m_random(random), m_share(share), m_highs(highs) {}

    template <class T>
    void operator()(T& value)
    {
        for (const Field<T>& field : fieldsOf<T>()) {
            if (field.kind <= FieldKind::Switch && m_random.chance(m_share)) {
                const double top = field.kind == FieldKind::Switch ? 1 : field.max;
                field.set(value, m_random.chance(m_highs) ? top : field.min);
            }
        }
        parts(value);
    }
    template <class T>
    void operator()(std::vector<T>& values)
    {
        for (T& value : values)
            (*this)(value);
    }
    template <class T>
    void operator()(Catalog<T>& catalog)
    {
        const Catalog<T> before = catalog;
        for (const T& entry : before.all())
            catalog.edit(entry.id, std::ref(*this));
    }

private:
    template <class... Parts>
    void each(Parts&... all)
    {
        ((*this)(all), ...);
    }
    void parts(auto& /*plain*/) {}
    void parts(Sprite& sprite) { each(sprite.clips); }
    void parts(Clip& clip) { each(clip.steps); }
    void parts(Step& step) { each(step.hurtBoxes, step.hitBoxes, step.events); }
    void parts(HitBox& hit) { each(hit.box); }
    void parts(Stage& stage) { each(stage.platforms, stage.layers); }

    Random m_random;
    double m_share;
    double m_highs;
};

/// Lets a masher play a hard CPU, and then a floor of Burrow, drawing now and then. Returns the first fault.
QByteArray endure(const Content& tuned, std::uint64_t seed, int ticks)
{
    const auto content = std::make_shared<const Content>(tuned);
    const std::vector<Id> fighters = playableFighters(tuned);
    const MatchSetup setup{{{fighters[seed % 4]}, {fighters[(seed + 1) % 4], Controller::Hard}},
                           arenas(tuned)[seed % 3],
                           {.lives = 0, .endlessEnergy = true, .countdown = false}};
    Record run = startOfRun(fighters[seed % 4], makeFloor(seed, seed % 2 ? lairDepth : 2), content);
    run.moment.world.actors.front().body.position = run.level->cave->nests.front().feet;

    Random random(seed);
    Renderer renderer;
    for (Record record : {startOf(setup, content), run}) {
        for (int tick = 1; tick <= ticks; ++tick) {
            record = played(record, mashed(record.inputs, random), content);
            if (QByteArray fault = faultOf(record.moment.world, record.cues); !fault.isEmpty())
                return fault;
            if (tick % (ticks / 3) == 0) {
                DrawList list;
                drawFight(list, record, {.boxes = true});
                renderer.paint(list);
            }
        }
    }
    return {};
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void aCopiedWorldStepsEqual()
    {
        const Content& content = *builtInContent();
        const LevelPtr level = makeLevel(*content.stages.find("moonpond"));
        World world = beginMatch({{"pea"}, {"sunflower"}}, {.lives = 0}, *level, content, 1);
        Random random(1);
        Inputs inputs;
        for (int round = 0; round < 10; ++round) {
            const std::uint64_t before = hashOf(world);
            World copy = world;
            std::vector<Inputs> played;
            for (int tick = 0; tick < 300; ++tick)
                advance(world, played.emplace_back(inputs = mashed(inputs, random)), *level, content);
            QCOMPARE(hashOf(copy), before);
            for (const Inputs& again : played)
                advance(copy, again, *level, content);
            QVERIFY(copy == world && hashOf(copy) != before);
        }
    }

    void aWorldReadFromItsBytesIsTheSameWorld()
    {
        const ContentPtr& content = builtInContent();
        Record run = startOfRun("pea", makeFloor(1, 2), content);
        run.moment.world.actors.front().body.position = run.level->cave->nests.front().feet;
        Random random(1);
        for (Record record :
             {startOf({{{"pea"}, {"pea", Controller::Hard}}, "moonpond", {.lives = 1}}, content), run}) {
            for (int tick = 0; tick < 1500; ++tick) {
                record = played(record, mashed(record.inputs, random), content);
                QVERIFY(worldFromBytes(toBytes(record.moment.world)) == record.moment.world);
            }
            QVERIFY(!worldFromBytes(toBytes(record.moment.world).chopped(1)));
            QVERIFY(!worldFromBytes(toBytes(record.moment.world) + '0'));
        }
    }

    void randomButtonsKeepEveryInvariant()
    {
        const Content& content = *builtInContent();
        const std::vector<Id> fighters = playableFighters(content);
        const std::vector<Id> stages = arenas(content);
        int hits = 0;
        for (std::size_t seed = 0; seed < 16; ++seed) {
            const bool digs = seed >= 12;
            const LevelPtr level =
                digs ? makeFloor(seed, int(seed) - 11) : makeLevel(*content.stages.find(stages[seed % 3]));
            World world = digs ? beginRun(fighters[seed % 4], *level, content)
                               : beginMatch({{fighters[seed % 4]}, {fighters[seed / 3]}},
                                            {.lives = 0, .endlessEnergy = seed % 2 == 0}, *level, content, seed);
            Random random(seed);
            Inputs inputs;
            while (Ticks(world.tick) < 1min) {
                const Cues cues = advance(world, inputs = mashed(inputs, random), *level, content);
                hits += int(cues.hits.size());
                QCOMPARE(faultOf(world, cues), "");
                QVERIFY2(!isAnyoneInAWall(world, *level, content), QByteArray::number(qulonglong(seed)));
            }
        }
        QVERIFY(hits > 100);
    }

    void everyNumberMayBeAtEitherEnd_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<double>("share");
        QTest::addColumn<double>("highs");
        QTest::newRow("all lowest") << 0 << 1.0 << 0.0;
        QTest::newRow("all highest") << 1 << 1.0 << 1.0;
        for (int seed = 2; seed < 10; ++seed)
            QTest::addRow("mixture %d", seed) << seed << 1.0 / seed << 0.5;
    }
    void everyNumberMayBeAtEitherEnd()
    {
        QFETCH(int, seed);
        QFETCH(double, share);
        QFETCH(double, highs);
        Content content = *builtInContent();
        Stretcher stretch(Random(std::uint64_t(seed)), share, highs);
        forEachCatalog([&](const char*, auto catalog) { stretch(content.*catalog); });
        for (const Id stage : arenas(*builtInContent()))
            content.stages.edit(stage, [](Stage& each) { each.isArena = true; });
        QCOMPARE(endure(content, std::uint64_t(seed), 300), "");
    }

    void clipsMayBeEmptyTakeNoTimeOrSpawnThemselves_data()
    {
        QTest::addColumn<int>("length");
        QTest::newRow("no steps") << -1;
        QTest::newRow("no time") << 0;
        QTest::newRow("an instant") << 1;
    }
    void clipsMayBeEmptyTakeNoTimeOrSpawnThemselves()
    {
        QFETCH(int, length);
        Content content = *builtInContent();
        for (const Id id : std::array<Id, 7>{"pea", "sunflower", "shots", "effects", "beetle", "wasp", "mole"}) {
            content.sprites.edit(id, [&](Sprite& sprite) {
                for (Clip& clip : sprite.clips) {
                    clip.repeat = 65535;
                    clip.steps.resize(length < 0 ? 0 : 1);
                    for (Step& step : clip.steps) {
                        step.duration = Duration(length);
                        step.branches = {{.clip = clip.id}, {.on = Trigger::Release, .clip = clip.id}};
                        step.holdTicks = 5;
                        step.events = {{.kind = EventKind::Spawn, .shot = "pea", .offset = {0, -40}},
                                       {.kind = EventKind::Effect, .effect = {id, clip.id}},
                                       {.kind = EventKind::Shake, .shake = "hit"},
                                       {.kind = EventKind::Callout, .text = "Again"},
                                       {.sound = "hit"}};
                    }
                }
            });
        }
        QCOMPARE(endure(content, 0, 45), "");
    }
};

SPROUT_SUITE(SoakTest, "sim")

} // namespace sprout

#include "SoakTest.moc"
