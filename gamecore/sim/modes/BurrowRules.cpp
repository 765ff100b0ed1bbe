#include "gamecore/sim/modes/BurrowRules.h"

#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/Combat.h"
#include "gamecore/sim/actors/FighterUpdate.h"
#include "gamecore/sim/modes/Pests.h"
#include "gamecore/sim/world/Pose.h"

namespace sprout {
namespace {

constexpr int thornDamage = 8;
constexpr double berryHealing = 0.3; ///< Of full health.
constexpr int dewHealing = 1;
constexpr double dewEnergy = 6;
/// For this long after a hit the player takes no other, so that a crowd cannot juggle them.
constexpr int mercyTicks = 60;

bool isLivingPest(const Actor& actor)
{
    return actor.isPest() && actor.isAlive();
}

/// Where several fighters have the role, the nests take turns among them. Null if none has it.
const Fighter* pestFor(Role role, std::size_t nest, const Content& content)
{
    std::vector<const Fighter*> kinds;
    for (const Fighter& fighter : content.fighters.all()) {
        if (fighter.role == role)
            kinds.push_back(&fighter);
    }
    return kinds.empty() ? nullptr : kinds[nest % kinds.size()];
}

/// Pests join the world just before they can be seen. The boss's helpers wait until it is enraged.
void hatchNests(Tick& tick)
{
    const Cave& cave = *tick.level.cave;
    const Box area = wakefulArea(tick.world, tick.level);
    const Actor* boss = findBoss(tick.world, tick.content);
    const bool isCalled = boss && boss->isAlive() && isEnraged(*boss, *fighterOf(*boss, tick.content));
    for (std::size_t index = 0; index < cave.nests.size(); ++index) {
        const Nest& nest = cave.nests[index];
        const bool isDue = cave.depth == lairDepth ? nest.role == Role::Boss || isCalled : area.contains(nest.feet);
        if (!isDue || tick.world.run().hatched[index] || tick.world.actors.size() + tick.spawned.size() >= maxActors)
            continue;
        const Fighter* fighter = pestFor(nest.role, index, tick.content);
        if (!fighter)
            continue;
        tick.world.run().hatched.set(index);
        Actor& pest = tick.spawned.emplace_back(makeFighter(*fighter, nest.feet, tick.content));
        pest.identity.team = Run::pestTeam;
        pest.body.facing = index % 2 ? Facing::Left : Facing::Right;
        if (isCalled) {
            tick.effect("respawn", pest);
            tick.sound("boss-roar", *boss);
        }
    }
}

/// Thorns throw whoever treads in them up and out, pests too.
void hurtByThorns(Tick& tick, Actor& actor)
{
    const Fighter* fighter = fighterOf(actor, tick.content);
    if (!fighter || fighter->role == Role::Flier || !actor.isAlive() || !actor.isGrounded() ||
        actor.status.safeTicks > 0 ||
        tick.level.cave->tiles.at(tileAt(actor.body.position - Vector2{0, 1})) != Tile::Thorns)
        return;
    actor.health = std::max(actor.health - thornDamage, 0);
    actor.body.velocity = {0, -700};
    actor.body.platform = noPlatform;
    actor.status.flashTicks = 5;
    tick.sound("spikes", actor);
    tick.cues.effects.push_back({clipOfEffect("hit"), actor.body.position, actor.body.facing, 6});
    if (actor.isPlayer())
        tick.cues.shakes.push_back({StockShake("hit"), actor.body.facing});
    if (actor.health == 0) {
        knockOut(tick, actor, *fighter);
        return;
    }
    enterState(actor, State::Hurt, clipOfState(*fighter, State::Hurt, tick.content));
    actor.status.stunTicks = 10;
    actor.status.safeTicks = actor.isPlayer() ? mercyTicks : 0;
}

/// A berry is left for later by one who is at full health.
void gather(Tick& tick, Actor& hero, const Fighter& fighter)
{
    const std::vector<Pickup>& pickups = tick.level.cave->pickups;
    const Box body = bodyAt(hero.body.position, fighter);
    Run& run = tick.world.run();
    for (std::size_t index = 0; index < pickups.size(); ++index) {
        const Pickup& pickup = pickups[index];
        const bool isBerry = pickup.kind == PickupKind::Berry;
        if (!body.overlaps(pickup.box()) || run.taken[index] || (isBerry && hero.health >= fighter.health))
            continue;
        run.taken.set(index);
        tick.sound("pickup", hero);
        tick.cues.effects.push_back({.place = pickup.box().centre(), .sparks = isBerry ? 22 : 5});
        if (isBerry) {
            const int healed = std::min(int(std::ceil(fighter.health * berryHealing)), fighter.health - hero.health);
            hero.health += healed;
            tick.cues.callouts.push_back({QStringLiteral("+%1").arg(healed), hero.identity.serial});
        } else {
            ++run.dew;
            hero.health = std::min(hero.health + dewHealing, fighter.health);
            gainEnergy(tick, hero, dewEnergy);
        }
    }
}

void explore(Run& run, const Cave& cave, Vector2 place)
{
    constexpr QPoint reach(12, 6);
    const QRect seen = QRect(tileAt(place) - reach, tileAt(place) + reach) & cave.tiles.rect();
    for (int y = seen.top(); y <= seen.bottom(); y += mapCell) {
        for (int x = seen.left(); x <= seen.right(); x += mapCell)
            run.explored.set(Run::cellOf(x, y));
    }
}

/// In a project that has no boss, reaching the arena is enough.
bool hasWonFloor(const Tick& tick, const Actor& hero)
{
    const Cave& cave = *tick.level.cave;
    if (cave.depth == lairDepth) {
        const Actor* boss = findBoss(tick.world, tick.content);
        return boss ? !boss->isAlive() : hero.isGrounded() && cave.lastRoom.grown(1).contains(hero.body.position);
    }
    return hero.isGrounded() && (hero.body.position - cave.goal).length() < tileSide * 0.75 &&
           guardsLeft(tick.world, cave) == 0;
}

void winFloor(Tick& tick, Actor& hero)
{
    World& world = tick.world;
    world.run().isFloorWon = true;
    world.enter(Phase::Over);
    if (world.run().depth < lairDepth) {
        hero.body.velocity = {};
        tick.sound("exit", hero);
        return;
    }
    for (Actor& actor : world.actors) {
        if (const Fighter* fighter = isLivingPest(actor) ? fighterOf(actor, tick.content) : nullptr)
            knockOut(tick, actor, *fighter);
    }
}

} // namespace

void playFighter(Tick& tick, const Run& /*run*/, Actor& actor, Input input)
{
    actor.isPest() ? updatePest(tick, actor) : updateFighter(tick, actor, input);
}

void applyRules(Tick& tick, Run& run)
{
    World& world = tick.world;
    for (const Actor& actor : world.actors) {
        if (actor.isPest() && actor.gone) {
            run.pestsBeaten += int(!actor.isAlive());
            std::erase_if(run.minds, [&](const Mind& mind) { return mind.pest == actor.identity.serial; });
        }
    }
    Actor& hero = world.actors.front();
    if (world.phase == Phase::Fighting && !hero.isAlive())
        world.enter(Phase::Over);
    const Fighter* fighter = fighterOf(hero, tick.content);
    if (world.phase != Phase::Fighting || !fighter)
        return;
    explore(run, *tick.level.cave, hero.body.position);
    hatchNests(tick);
    for (Actor& actor : world.actors)
        hurtByThorns(tick, actor);
    if (!hero.isAlive())
        return;
    if (std::ranges::count(tick.cues.hits, hero.identity.player, &HitCue::target) > 0)
        hero.status.safeTicks = mercyTicks;
    gather(tick, hero, *fighter);
    if (hasWonFloor(tick, hero))
        winFloor(tick, hero);
}

int guardsLeft(const World& world, const Cave& cave)
{
    return int(std::ranges::count_if(world.actors, [&](const Actor& actor) {
        return isLivingPest(actor) && cave.lastRoom.contains(actor.body.position);
    }));
}

const Actor* findBoss(const World& world, const Content& content)
{
    const auto found = std::ranges::find_if(world.actors, [&](const Actor& actor) {
        const Fighter* fighter = actor.isPest() ? fighterOf(actor, content) : nullptr;
        return fighter && fighter->role == Role::Boss;
    });
    return found == world.actors.end() ? nullptr : &*found;
}

} // namespace sprout
