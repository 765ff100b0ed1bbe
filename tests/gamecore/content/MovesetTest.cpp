#include "gamecore/sim/Advance.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/modes/MatchRules.h"
#include "gamecore/sprite/Sampler.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

#include <set>

namespace sprout {

/// What the built-in fighters and pests must keep to, however they are redrawn or balanced.
class MovesetTest : public QObject {
    Q_OBJECT

    static const Content& content() { return *builtInContent(); }

    /// Whether the clip, started on flat ground or `height` above it, hurts someone who stands `gap` ahead.
    static bool connects(const Fighter& fighter, const Clip& clip, double gap, double height)
    {
        const Level level{.platforms = {{.box = {0, 600, 1280, 100}, .solid = true}},
                          .starts = {Vector2{300, 600}, Vector2{300 + gap, 600}}};
        World world = beginMatch({{fighter.id}, {"cactus"}}, {.countdown = false}, level, content(), 1);
        Actor& attacker = world.actors.front();
        attacker.body.position.y -= height;
        if (height > 0)
            attacker.body.platform = noPlatform;
        enterState(attacker, State::Move, {fighter.sprite, clip.id});
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            if (!advance(world, {}, level, content()).hits.empty())
                return true;
        }
        return false;
    }

    static bool isDangerous(const Step& step)
    {
        return !step.hitBoxes.empty() || std::ranges::count(step.events, EventKind::Spawn, &Event::kind) > 0;
    }

    /// One row for each clip of a fighter that hits or fires.
    static void addAttackRows(bool pestsOnly)
    {
        QTest::addColumn<QString>("name");
        for (const Fighter& fighter : content().fighters.all()) {
            for (const Clip& clip : content().sprites.find(fighter.sprite)->clips) {
                const QString name = ClipRef{fighter.id, clip.id}.toString();
                if (std::ranges::any_of(clip.steps, isDangerous) && !(pestsOnly && fighter.role == Role::Playable))
                    QTest::newRow(qPrintable(name)) << name;
            }
        }
    }

    static std::pair<const Fighter&, const Clip&> attackOfRow()
    {
        QFETCH(QString, name);
        const ClipRef row = *ClipRef::parse(name);
        const Fighter& fighter = *content().fighters.find(row.sprite);
        return {fighter, *content().findClip({fighter.sprite, row.clip})};
    }

private slots:
    void everyPlayableFighterHasAClipOfItsOwnForEachState()
    {
        for (const Id id : std::array<Id, 4>{"pea", "sunflower", "cactus", "pumpkin"}) {
            const Fighter& fighter = *content().fighters.find(id);
            std::set<Id> clips;
            using enum State;
            for (const State state : {Idle, Run, Jump, Fall, Land, Dodge, Hurt, Die, Win}) {
                const Clip* clip = content().findClip({fighter.sprite, fighter.clipOf(state)});
                QVERIFY(clip && clips.insert(clip->id).second);
                QVERIFY(std::ranges::none_of(clip->steps, isDangerous));
            }
            for (const auto& move : fighter.moves) {
                const Clip* clip = content().findClip({fighter.sprite, move.clip});
                QVERIFY(clip && std::ranges::any_of(clip->steps, isDangerous));
                clips.insert(clip->id);
            }
            QCOMPARE(clips.size(), 15U);
        }
    }

    void everyAttackCanLand_data() { addAttackRows(false); }
    void everyAttackCanLand()
    {
        const auto attack = attackOfRow();
        QVERIFY(std::ranges::any_of(std::array{30, 90, 180, 300, 380}, [&](double gap) {
            return connects(attack.first, attack.second, gap, 0) || connects(attack.first, attack.second, gap, 130);
        }));
    }

    void pestsWindUpForHalfASecond_data() { addAttackRows(true); }
    void pestsWindUpForHalfASecond()
    {
        const Clip& clip = attackOfRow().second;
        const std::vector<Showing> visits = Sampler(clip).onePass();
        const auto strike = std::ranges::find_if(
            visits, [&](const Showing& visit) { return isDangerous(clip.steps[std::size_t(visit.step)]); });
        QVERIFY(strike->start >= 500ms);
    }
};

SPROUT_SUITE(MovesetTest, "content")

} // namespace sprout

#include "MovesetTest.moc"
