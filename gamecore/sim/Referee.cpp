#include "gamecore/sim/Referee.h"

#include "gamecore/sim/Combat.h"

namespace sprout {
namespace {

constexpr int respawnDelayTicks = 80;
constexpr int respawnSafeTicks = 120;
constexpr double respawnHeight = 110;

void enterPhase(World& world, Phase phase)
{
    world.phase = phase;
    world.phaseStart = world.tick;
}

void countIn(Tick& tick)
{
    World& world = tick.world;
    const Vector2 middle = tick.level.bounds.centre();
    if (world.tick >= countdownTicks) {
        enterPhase(world, Phase::Fighting);
        tick.cues.sounds.push_back({"go", middle});
    } else if (world.tick == 1 || countdownNumber(world.tick) != countdownNumber(world.tick - 1)) {
        tick.cues.sounds.push_back({"count", middle});
    }
}

void respawn(Tick& tick, Actor& actor, const Fighter& fighter)
{
    const auto player = std::size_t(actor.player);
    Actor fresh = makeFighter(fighter, tick.level.starts[player] - Vector2{0, respawnHeight}, tick.content);
    fresh.serial = actor.serial;
    fresh.player = actor.player;
    fresh.team = actor.team;
    fresh.secondPalette = actor.secondPalette;
    fresh.energy = actor.energy;
    fresh.facing = fresh.position.x <= tick.level.bounds.centre().x ? Facing::Right : Facing::Left;
    fresh.safeTicks = respawnSafeTicks;
    actor = fresh;
    tick.world.scores[player].arrivedAt = tick.world.tick;
    tick.sound("respawn", actor);
    tick.cues.effects.push_back({{"effects", "respawn"}, bodyAt(actor.position, fighter).centre()});
}

void watchFighter(Tick& tick, Actor& actor, const Fighter& fighter)
{
    const Box limits = tick.level.blastLines();
    const Vector2 at = actor.position;
    if (actor.isAlive() && (at.x < limits.x || at.x > limits.right() || at.y > limits.bottom())) {
        if (actor.isPlayer())
            ++tick.world.scores[std::size_t(actor.player)].falls;
        knockOut(tick, actor, fighter);
    } else if (!actor.isAlive() && actor.isPlayer() && actor.stateAge >= respawnDelayTicks &&
               tick.world.scores[std::size_t(actor.player)].lives > 0) {
        respawn(tick, actor, fighter);
    }
}

/// More lives win, and then the larger share of health. Equals draw.
int leader(const Tick& tick)
{
    const auto standing = [&](std::size_t player) {
        const Actor& actor = tick.world.actors[player];
        const Fighter* fighter = tick.content.fighters.find(actor.type);
        const int lives = tick.world.scores[player].lives;
        // One who is about to respawn has a whole life ahead.
        const double health = !fighter || lives == 0 ? 0 : actor.isAlive() ? double(actor.health) / fighter->health : 1;
        return std::pair(lives, health);
    };
    if (tick.world.players() < 2 || standing(0) == standing(1))
        return noPlayer;
    return standing(0) > standing(1) ? 0 : 1;
}

} // namespace

void referee(Tick& tick)
{
    World& world = tick.world;
    if (world.phase == Phase::Countdown)
        countIn(tick);
    else if (world.phase == Phase::Fighting)
        ++world.fightTicks;
    if (world.phase != Phase::Fighting)
        return;

    for (Actor& actor : world.actors) {
        if (const Fighter* fighter =
                actor.kind == ActorKind::Fighter ? tick.content.fighters.find(actor.type) : nullptr)
            watchFighter(tick, actor, *fighter);
    }
    const bool isTimeUp = world.rules.clockSeconds > 0 && world.fightTicks >= world.rules.clockSeconds * ticksPerSecond;
    if (isTimeUp || std::ranges::count(std::span(world.scores).first(world.players()), 0, &Score::lives) > 0) {
        world.winner = leader(tick);
        enterPhase(world, Phase::Over);
    }
}

} // namespace sprout
