#pragma once

#include "gamecore/content/Content.h"
#include "tests/support/ClassicMoves.h"

namespace sprout {

namespace golden {

inline Step lasting(int ticks, Step step = {})
{
    step.duration = Ticks(ticks);
    return step;
}

inline Step hitting(int ticks, const HitBox& hit, Step step = {})
{
    step.hitBoxes = {hit};
    return lasting(ticks, step);
}

inline Step firing(Id shot, bool atTarget = false)
{
    const Vector2 offset = atTarget ? Vector2{0, -260} : Vector2{30, -50};
    return lasting(8, {.events = {{.kind = EventKind::Spawn,
                                   .shot = shot,
                                   .offset = offset,
                                   .from = atTarget ? Anchor::Opponent : Anchor::Pivot}}});
}

inline Step lunging(Vector2 velocity)
{
    return lasting(4, {.events = {{.kind = EventKind::Impulse, .velocity = velocity}}});
}

/// Between them the clips use every flag of a step, and every kind of event that moves something.
inline std::vector<Clip> clips()
{
    const HitBox jab{.box = {10, -70, 75, 50}, .damage = 5, .knockback = 160};
    const HitBox swing{.box = {0, -90, 110, 90}, .damage = 12, .knockback = 520, .angle = 42};
    const HitBox spike{.box = {-40, -30, 80, 50}, .damage = 9, .knockback = 380, .angle = -70};
    return {
        {.id = "idle", .steps = {lasting(9), lasting(7, {.hurtBoxes = {{-26, -80, 52, 80}}})}},
        {.id = "land", .steps = {lasting(3)}},
        {.id = "jab", .steps = {lasting(3), hitting(3, jab), lasting(9, {.branches = {{.clip = "swing"}}})}},
        {.id = "swing", .steps = {lasting(7, {.armour = 6}), hitting(4, swing), lasting(14)}},
        {.id = "rush", .steps = {lunging({640, 0}), hitting(8, swing, {.gravityScale = 0.3}), lasting(12)}},
        {.id = "dive", .steps = {lunging({0, 900}), hitting(4, spike, {.waitsForGround = true}), lasting(8)}},
        {.id = "shoot", .steps = {lasting(6), firing("dart"), lasting(10)}},
        {.id = "lob", .steps = {lasting(9), firing("bomb"), lasting(10)}},
        {.id = "roll", .steps = {lasting(9), firing("wheel"), lasting(10)}},
        {.id = "call", .steps = {lasting(12), firing("rock", true), firing("rock", true)}},
        {.id = "dodge",
         .steps = {lasting(8, {.invulnerable = true, .reflects = true}), lasting(9, {.invulnerable = true}),
                   lasting(8)}},
        {.id = "flight", .steps = {hitting(4, {.box = {-9, -9, 18, 18}, .damage = 6})}},
        {.id = "burst", .steps = {hitting(5, {.box = {-60, -60, 120, 120}, .damage = 8, .angle = 80})}},
    };
}

/// `moves` are the clips of the standing, running, down, air and down-air attacks, and of the special.
inline Fighter fighterWith(Fighter fighter, const std::array<Id, 6>& moves)
{
    fighter.sprite = "all";
    fighter.clipOf(State::Land) = "land";
    fighter.clipOf(State::Dodge) = "dodge";
    fighter.moves = classicMoves(moves);
    return fighter;
}

} // namespace golden

/// What the golden games are played with. It has no art, and owes nothing to the built-in content, which may therefore
/// be tuned freely.
inline Content goldenContent()
{
    using namespace golden;
    Content content;
    content.sprites.put({.id = "all", .clips = clips()});

    const std::array<Id, 6> blows{"jab", "rush", "swing", "swing", "dive", "call"};
    for (const Fighter& fighter :
         {fighterWith({.id = "boxer", .weight = 1.2}, blows),
          fighterWith({.id = "gunner", .runSpeed = 430, .airJumps = 2},
                      {"shoot", "roll", "jab", "lob", "dive", "call"}),
          fighterWith({.id = "digger", .health = 1000}, blows),
          fighterWith({.id = "walker", .role = Role::Walker, .health = 16, .runSpeed = 150}, {"rush"}),
          fighterWith({.id = "flier", .role = Role::Flier, .health = 10, .bodyHeight = 40, .gravity = 0}, {"rush"}),
          fighterWith({.id = "spitter", .role = Role::Spitter, .health = 12, .runSpeed = 80}, {"lob"}),
          fighterWith({.id = "boss", .role = Role::Boss, .health = 150, .weight = 6, .runSpeed = 260}, blows)})
        content.fighters.put(fighter);

    const ClipRef flight{"all", "flight"};
    for (const Shot& shot :
         {Shot{.id = "dart", .clip = flight},
          Shot{.id = "bomb", .clip = flight, .deathClip = {"all", "burst"}, .angle = 50, .gravity = 1500},
          Shot{.id = "wheel", .clip = flight, .speed = 420, .onGround = OnGround::Slides, .pierces = true},
          Shot{.id = "rock", .clip = flight, .angle = -90, .onGround = OnGround::Passes, .reflectable = false}})
        content.shots.put(shot);

    content.stages.put({.id = "rafts",
                        .platforms = {{.id = 0, .box = {220, 516, 840, 120}, .solid = true},
                                      {.id = 1, .box = {300, 390, 180, 10}, .travel = {140, 0}},
                                      {.id = 2, .box = {760, 370, 180, 10}, .travel = {0, 60}, .period = 4s}}});
    return content;
}

} // namespace sprout
