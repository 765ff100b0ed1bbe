#include "gamecore/moves/Performance.h"

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/actors/Moves.h"
#include "gamecore/sim/cpu/Rehearsal.h"
#include "gamecore/sim/world/Pose.h"

#include <algorithm>
#include <optional>
#include <set>

namespace sprout {
namespace {

/// The tick of the press. Before it there is time to run up or jump.
constexpr int pressTick = 44;
constexpr int openingTicks = 16;
constexpr int closingTicks = 24;
constexpr int longestPerformance = 15 * ticksPerSecond;
/// How far ahead the dummy stands until a better place is known.
constexpr double usualDistance = 150;

class Performer {
public:
    Performer(const Record& start, const Move& move, FollowThrough followThrough)
        : m_start(start), m_content(*start.content), m_move(move),
          m_followsThrough(followThrough == FollowThrough::Yes),
          m_fighter(*fighterOf(start.moment.world.actors[0], m_content)),
          m_dummy(*fighterOf(start.moment.world.actors[1], m_content))
    {}

    Performance search(const std::optional<Staging>& earlier) const
    {
        const double x = m_start.moment.world.actors[0].body.position.x;
        Performance plain = play(earlier.value_or(Staging{x, pressTick - 22, x + usualDistance}));
        if (earlier && plain.connects)
            return plain;
        // For show, a shot has room to fly.
        if (std::optional<Performance> found = m_followsThrough ? searchFrom(x, 2 * usualDistance) : std::nullopt)
            return *std::move(found);
        // A platform overhead may be in the way of a jump, so it tries further along too.
        for (const double along : {0, 70, 140, 210}) {
            if (std::optional<Performance> found = searchFrom(x + along, 0))
                return *std::move(found);
        }
        return plain;
    }

private:
    std::optional<Performance> searchFrom(double x, double shotRoom) const
    {
        const Clip* clip = m_content.findClip({m_fighter.sprite, m_move.clip});
        const auto counters = [](const Step& step) { return step.branchesOn(Trigger::BeingHit); };
        const bool isCounter = clip && std::ranges::any_of(clip->steps, counters);
        // A dummy that can stay on the ground makes the plainest example.
        for (const bool dummyJumps : {false, true}) {
            for (const int airTicks : {22, 30, 36, 12, 4}) {
                const Staging base{x, pressTick - airTicks, x + usualDistance};
                for (const Staging& staging :
                     isCounter && !dummyJumps ? provocations(base) : meetings(base, dummyJumps, shotRoom)) {
                    if (Performance performance = play(staging); performance.connects)
                        return performance;
                }
                if (m_move.place != Place::Air)
                    break;
            }
        }
        return std::nullopt;
    }

    Record startOf(const Staging& staging) const
    {
        Record start = m_start;
        Actor& dummy = start.moment.world.actors[1];
        Vector2& own = start.moment.world.actors[0].body.position;
        own.x = staging.ownX;
        dummy.body = {.position = {staging.dummyX, own.y},
                      .facing = staging.dummyX < own.x ? Facing::Right : Facing::Left};
        moveFighter(dummy, m_dummy, {}, *start.level, {});
        return start;
    }

    /// `visited` are the clips that the move has been through, which a chain does not go round again.
    Buttons ownButtons(const Actor& self, int tick, const Staging& staging, Buttons held, std::set<Id>& visited) const
    {
        const int runUpTicks =
            int(std::min(m_fighter.runSpeed / m_fighter.acceleration * ticksPerSecond + 4, double(pressTick)));
        Buttons buttons = tick == pressTick ? buttonsFor(m_move.button, m_move.aim, Facing::Right) : Buttons();
        buttons.addIf(Button::Right,
                      m_move.place == Place::Running && tick > pressTick - runUpTicks && tick <= pressTick);
        buttons.addIf(Button::Jump, m_move.place == Place::Air && tick >= staging.jumpAt && tick <= pressTick);
        const Pose pose = m_followsThrough && self.isInMove() ? poseOf(self, m_content) : Pose();
        if (!pose)
            return buttons;
        visited.insert(pose.clip->id);
        for (const Branch& branch : pose.step->branches) {
            // A link may be for a whole stretch of frames, so it is taken once the present clip has struck.
            const bool isDue =
                self.action.hasHit ||
                std::none_of(pose.step, pose.clip->steps.data() + pose.clip->steps.size(), std::mem_fn(&Step::attacks));
            if (branch.isLink() && isDue && !visited.contains(branch.clip) && !held.has(buttonOf(branch.button)))
                return buttonsFor(branch.button, branch.aim, self.body.facing);
        }
        const auto holds = [](const Step& step) { return step.holdTicks > 0; };
        const Button button = buttonOf(self.action.move.button);
        buttons.addIf(button, held.has(button) &&
                                  std::any_of(pose.step, pose.clip->steps.data() + pose.clip->steps.size(), holds));
        return buttons;
    }

    static Buttons dummyButtons(int tick, const Staging& staging)
    {
        Buttons buttons;
        buttons.addIf(Button::Jump, staging.dummyJumpsAt && tick >= *staging.dummyJumpsAt);
        buttons.addIf(Button::Attack, tick == staging.dummyStrikesAt);
        return buttons;
    }

    Performance play(const Staging& staging) const
    {
        Performance performance{staging, startOf(staging)};
        World world = performance.start.moment.world;
        Inputs inputs;
        std::set<Id> visited;
        for (int restTicks = 0; restTicks < closingTicks && world.tick < longestPerformance;) {
            const int tick = world.tick + 1;
            inputs = {inputs[0].then(ownButtons(world.actors[0], tick, staging, inputs[0].held, visited)),
                      inputs[1].then(dummyButtons(tick, staging))};
            performance.buttons.push_back(inputs);
            const Cues cues = advance(world, inputs, *m_start.level, m_content);
            performance.readout.update(world, cues);
            const Action& action = world.actors[0].action;
            performance.starts |= action.state == State::Move && action.move.id == m_move.id;
            performance.connects |=
                performance.starts && (action.wasHit || (!staging.dummyStrikesAt && !cues.hits.empty()));
            restTicks = tick > pressTick && std::ranges::all_of(world.actors, isAtRest) ? restTicks + 1 : 0;
        }
        trimWait(performance);
        return performance;
    }

    static bool isAtRest(const Actor& actor) { return actor.isFighter() && actor.isFree() && actor.isGrounded(); }

    /// Cuts short the wait before the first button.
    static void trimWait(Performance& performance)
    {
        auto& buttons = performance.buttons;
        const auto wait =
            std::ranges::find_if(buttons, [](const Inputs& inputs) { return inputs != Inputs(); }) - buttons.begin();
        const auto spare = std::max<std::ptrdiff_t>(wait - openingTicks, 0);
        for (std::ptrdiff_t tick = 0; tick < spare; ++tick)
            performance.start = replayed(performance.start, {}, performance.start.content);
        buttons.erase(buttons.begin(), buttons.begin() + spare);
    }

    /// The dummy's body at each tick after it presses Jump.
    std::vector<Box> jumpOf(const World& world) const
    {
        Rehearsal rehearsal({world, *m_start.level, m_content}, 0, world.actors[1], world.actors[0]);
        std::vector<Box> bodies;
        for (Input input; std::ssize(bodies) < pressTick;) {
            input = input.then({Button::Jump});
            rehearsal.advance(input);
            bodies.push_back(bodyAt(rehearsal.fighter().body.position, m_dummy));
        }
        return bodies;
    }

    /// Ways to have the dummy's body in one of the move's hitboxes, the earliest first. Shots count once they are
    /// `shotRoom` away.
    std::vector<Staging> meetings(const Staging& base, bool dummyJumps, double shotRoom) const
    {
        constexpr std::size_t enough = 8;
        const World world = startOf(base).moment.world;
        const std::vector<Box> bodies =
            dummyJumps ? jumpOf(world) : std::vector{bodyAt(world.actors[1].body.position, m_dummy)};
        Rehearsal rehearsal({world, *m_start.level, m_content}, 0, world.actors[0], world.actors[1]);
        std::vector<Staging> stagings;
        std::set<Id> visited;
        Input input;
        for (int tick = 1; tick < longestPerformance && stagings.size() < enough; ++tick) {
            input = input.then(ownButtons(rehearsal.fighter(), tick, base, input.held, visited));
            for (const PlacedHitBox& hit : rehearsal.advance(input)) {
                const auto meets = [&](const Box& body) {
                    return body.grown(-body.width / 4).overlaps({body.x, hit.box.y, body.width, hit.box.height});
                };
                const auto body = std::ranges::find_if(bodies, meets);
                const double distance = std::abs(hit.box.centre().x - base.ownX);
                if (body == bodies.end() || (hit.isShot && distance < shotRoom))
                    continue;
                const double outwards = hit.box.centre().x < rehearsal.fighter().body.position.x ? -1 : 1;
                for (const double beyond : {std::min(hit.box.width, m_dummy.bodyWidth) / 2, 0.0})
                    stagings.push_back({base.ownX, base.jumpAt, hit.box.centre().x + outwards * beyond,
                                        dummyJumps ? std::optional(tick - int(body - bodies.begin())) : std::nullopt});
            }
            if (tick > pressTick && !rehearsal.fighter().isInMove() && !rehearsal.hasShots())
                break;
        }
        return stagings;
    }

    /// Times for the dummy to strike from close by.
    std::vector<Staging> provocations(const Staging& base) const
    {
        std::vector<Staging> stagings;
        for (const int delay : {4, 0, 8, -4, 14, -8, 20, -14, 28})
            stagings.push_back({base.ownX, base.jumpAt, base.ownX + (m_fighter.bodyWidth + m_dummy.bodyWidth) / 2 + 20,
                                m_move.place == Place::Air ? std::optional(base.jumpAt) : std::nullopt,
                                pressTick + delay});
        return stagings;
    }

    const Record& m_start;
    const Content& m_content;
    const Move& m_move;
    bool m_followsThrough;
    const Fighter& m_fighter;
    const Fighter& m_dummy;
};

} // namespace

Performance stagePerformance(MatchSetup setup, const Move& move, const ContentPtr& content, FollowThrough followThrough,
                             const std::optional<Staging>& earlier)
{
    setup.rules = {.lives = 0, .countdown = false};
    Record start = startOf(setup, content);
    Actor& performer = start.moment.world.actors[0];
    performer.energy = move.energy; // Any more might buy a dearer move of the same input.
    performer.body.facing = Facing::Right;
    return Performer(start, move, followThrough).search(earlier);
}

} // namespace sprout
