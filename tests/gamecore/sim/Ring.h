#pragma once

#include "gamecore/sim/Advance.h"
#include "gamecore/sim/modes/MatchRules.h"
#include "tests/support/ClassicMoves.h"
#include "tests/support/PaintedArt.h"

namespace sprout {

/// Two plain fighters on a plain stage, so that tests of the rules do not depend on the built-in tuning. 1P is `left`
/// and 2P is `right`; both begin on the floor, within reach of each other's attack.
struct Ring {
    static constexpr double floorY = 500;
    static constexpr Box floor{200, floorY, 880, 100};
    static constexpr Box shelf{220, 400, 120, 10};
    static constexpr int windUpTicks = 3;
    static constexpr int damage = 9;

    explicit Ring(const Rules& rules = {.countdown = false})
    {
        const auto lasting = [](int ticks, Step step = {}) {
            step.duration = Ticks(ticks);
            return step;
        };
        const HitBox punch{.box = {20, -70, 80, 40}, .damage = damage};
        const Event shoot{.kind = EventKind::Spawn, .shot = "pellet", .offset = {40, -50}};
        Sprite sprite = paintedSprite("a");
        sprite.clips = {
            {.id = "idle", .steps = {lasting(4)}},
            {.id = "attack", .steps = {lasting(windUpTicks), lasting(3, {.hitBoxes = {punch}}), lasting(14)}},
            {.id = "special", .steps = {lasting(10, {.events = {shoot}})}},
            {.id = "dodge",
             .steps = {lasting(5, {.invulnerable = true, .reflects = true}), lasting(12, {.invulnerable = true}),
                       lasting(8)}},
            {.id = "pellet", .steps = {lasting(4, {.hitBoxes = {{.box = {-4, -4, 8, 8}, .damage = 5}}})}},
        };
        for (const Id id : {Id("left"), Id("right")}) {
            sprite.id = id;
            content.sprites.put(sprite);
            Fighter fighter{.id = id, .sprite = id};
            fighter.clipOf(State::Idle) = "idle";
            fighter.moves = classicMoves({"attack", {}, {}, {}, {}, "special"});
            fighter.clipOf(State::Dodge) = "dodge";
            content.fighters.put(fighter);
        }
        content.shots.put({.id = "pellet", .clip = {"left", "pellet"}, .speed = 600});
        world = beginMatch({{"left"}, {"right"}}, rules, level, content, 1);
    }

    Actor& left() { return world.actors[0]; }
    Actor& right() { return world.actors[1]; }
    /// Changes 1P's punch.
    void editPunch(const std::function<void(HitBox&)>& change)
    {
        content.editClip({"left", "attack"}, [&](Clip& clip) { change(clip.steps[1].hitBoxes[0]); });
    }
    static void lift(Actor& actor, Vector2 feet)
    {
        actor.body.position = feet;
        actor.body.platform = noPlatform;
        actor.control.coyoteTicks = 0;
    }

    /// Plays with each player's buttons held.
    void play(int ticks, Buttons first = {}, Buttons second = {})
    {
        for (; ticks > 0; --ticks) {
            inputs = {inputs[0].then(first), inputs[1].then(second)};
            advance(world, inputs, level, content);
        }
    }
    /// Returns how many ticks it took, and gives up after ten seconds.
    int playUntil(const std::function<bool()>& isDone, Buttons first = {}, Buttons second = {})
    {
        int ticks = 0;
        for (; !isDone() && ticks < 10 * ticksPerSecond; ++ticks)
            play(1, first, second);
        return ticks;
    }
    /// Plays up to the tick at which 1P's punch lands.
    void punch(Buttons second = {}) { play(windUpTicks + 1, {Button::Attack}, second); }
    /// 1P fires a pellet.
    void shoot()
    {
        left().energy = fullEnergy;
        play(1, {Button::Special});
    }

    Content content;
    Level level{.platforms = {{.id = 1, .box = floor, .solid = true}, {.id = 2, .box = shelf}},
                .starts = {Vector2{600, floorY}, Vector2{680, floorY}}};
    World world;
    Inputs inputs;
};

} // namespace sprout
