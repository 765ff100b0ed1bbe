#include "gamecore/sim/modes/MatchRules.h"

#include "gamecore/sim/actors/FighterUpdate.h"
#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/world/Pose.h"

#include <map>

namespace sprout {
namespace {

constexpr int respawnDelayTicks = 80;
constexpr int respawnSafeTicks = 120;
constexpr double respawnHeight = 110;

Facing facingInwards(Vector2 feet, const Level& level)
{
    return feet.x <= level.bounds.centre().x ? Facing::Right : Facing::Left;
}

bool hasLifeLeft(const World& world, std::size_t player)
{
    return world.versus().rules.lives == 0 || world.scores[player].lives > 0;
}

void countIn(Tick& tick)
{
    World& world = tick.world;
    const Vector2 middle = tick.level.bounds.centre();
    if (world.tick >= countdownTicks) {
        world.enter(Phase::Fighting);
        tick.cues.sounds.push_back({StockSound("go"), middle});
    } else if (world.tick == 1 || countdownNumber(world.tick) != countdownNumber(world.tick - 1)) {
        tick.cues.sounds.push_back({StockSound("count"), middle});
    }
}

void respawnIfDue(Tick& tick, std::size_t player)
{
    Actor& actor = tick.world.actors[player];
    const Fighter* fighter = fighterOf(actor, tick.content);
    if (!fighter || actor.isAlive() || actor.action.stateAge < respawnDelayTicks || !hasLifeLeft(tick.world, player))
        return;
    const Vector2 feet = tick.level.starts[player] - Vector2{0, respawnHeight};
    actor.enterAt(feet, facingInwards(feet, tick.level), clipOfState(*fighter, State::Idle, tick.content));
    actor.health = fighter->health;
    actor.status.safeTicks = respawnSafeTicks;
    tick.world.scores[player].arrivedAt = tick.world.tick;
    tick.sound("respawn", actor);
    tick.cues.effects.push_back({clipOfEffect("respawn"), bodyAt(feet, *fighter).centre()});
}

/// More lives rank higher, and then more health.
struct Standing {
    int lives = 0;
    double health = 0; ///< The sum of the shares of its players.
    bool isIn = false;

    auto operator<=>(const Standing&) const = default;
};

std::map<int, Standing> standingsOfTeams(const World& world, const Content& content)
{
    std::map<int, Standing> teams;
    for (std::size_t player = 0; player < world.players(); ++player) {
        const Actor& actor = world.actors[player];
        Standing& team = teams[actor.identity.team];
        team.lives += world.scores[player].lives;
        team.isIn |= hasLifeLeft(world, player);
        // One who is about to respawn has a whole life ahead.
        if (const Fighter* fighter = fighterOf(actor, content); fighter && hasLifeLeft(world, player))
            team.health += actor.isAlive() ? double(actor.health) / fighter->health : 1;
    }
    return teams;
}

void endIfDecided(Tick& tick, Versus& versus)
{
    const std::map<int, Standing> teams = standingsOfTeams(tick.world, tick.content);
    const auto standings = teams | std::views::values;
    const auto teamsIn = std::ranges::count_if(standings, &Standing::isIn);
    const bool isLastStanding = teamsIn < std::ssize(teams) && teamsIn <= 1;
    const int clock = versus.rules.clockSeconds * ticksPerSecond;
    if (!isLastStanding && (clock == 0 || tick.world.fightTicks < clock))
        return;
    const auto best = std::ranges::max_element(standings);
    if (best != standings.end() && teams.size() > 1 && std::ranges::count(standings, *best) == 1)
        versus.winner = best.base()->first;
    tick.world.enter(Phase::Over);
}

} // namespace

World beginMatch(const Seats& seats, const Rules& rules, const Level& level, const Content& content, std::uint64_t seed)
{
    World world{
        .mode = Versus{rules}, .phase = rules.countdown ? Phase::Countdown : Phase::Fighting, .random = Random(seed)};
    for (std::size_t player = 0; player < seats.size(); ++player) {
        const Fighter& fighter = *content.fighters.find(seats[player].fighter);
        Actor actor = makeFighter(fighter, level.starts[player], content);
        actor.identity.player = int(player);
        actor.identity.team = seats[player].team.value_or(int(player));
        actor.identity.palette = paletteOf(seats, player, content);
        actor.body.facing = facingInwards(actor.body.position, level);
        moveFighter(actor, fighter, {}, level, {}); // Finds what it stands on.
        world.add(actor);
        world.scores.push_back({.lives = rules.lives});
    }
    return world;
}

void playFighter(Tick& tick, const Versus& versus, Actor& actor, Input input)
{
    if (versus.rules.endlessEnergy && (!actor.isInMove() || actor.action.move.earnsEnergy))
        actor.energy = fullEnergy;
    updateFighter(tick, actor, input);
}

void applyRules(Tick& tick, Versus& versus)
{
    if (tick.world.phase == Phase::Countdown)
        countIn(tick);
    if (tick.world.phase != Phase::Fighting)
        return;
    for (std::size_t player = 0; player < tick.world.players(); ++player)
        respawnIfDue(tick, player);
    endIfDecided(tick, versus);
}

} // namespace sprout
